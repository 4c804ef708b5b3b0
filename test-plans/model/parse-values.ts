const plainNumberPattern = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i
const groupedNumberPattern = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/

/** Parses "3", " 1,200 " or full-width "３". Returns `undefined` for "1,5", whose comma is ambiguous. */
export function readNumber(input: string): number | undefined {
  const text = plainNumberPattern.test(input) ? input : input.normalize('NFKC').trim().replace('−', '-')
  if (!plainNumberPattern.test(text) && !groupedNumberPattern.test(text)) return undefined
  const value = Number(text.replaceAll(',', ''))
  return Number.isFinite(value) ? value : undefined
}

/** Parses "30", "1.5 s" or "30초". */
export function readSeconds(input: string): number | undefined {
  const seconds = readNumber(input.trim().replace(/(s|secs?|seconds?|초)$/i, ''))
  return seconds !== undefined && seconds >= 0 ? seconds : undefined
}

export function readBoolean(input: string): boolean | undefined {
  const text = input.trim().toLowerCase()
  if (['true', 'yes', 'y', '예', '네'].includes(text)) return true
  return ['false', 'no', 'n', '아니요', '아니오'].includes(text) ? false : undefined
}

/** Only HTTP and HTTPS URLs are rendered as links or opened. */
export function isWebLink(input: string): boolean {
  return /^https?:\/\/\S+$/i.test(input) && URL.canParse(input)
}
