import subsetRules from 'pretendard/dist/web/static/Pretendard-Regular.css?raw'

// Uses static faces, because Chromium embeds a variable font in a PDF as outlines. Each subset is loaded on demand.
const subsetFiles = import.meta.glob<string>(
  '../../node_modules/pretendard/dist/web/static/woff2-dynamic-subset/Pretendard-{Regular,SemiBold}.subset.*.woff2',
  { query: '?inline', import: 'default', exhaustive: true },
)
const printableAscii = Array.from({ length: 95 }, (_, offset) => String.fromCharCode(32 + offset))

/**
 * Returns the distinct character codes. `text` can be megabytes long, where native searches are much faster than a
 * loop.
 */
function listCharacterCodes(text: string): number[] {
  const nonAsciiRuns = new Set(text.match(/[^ -~\n\t\r]+/g))
  const characters = new Set([
    ...printableAscii.filter((character) => text.includes(character)),
    ...[...nonAsciiRuns].join(''),
  ])
  return Array.from(characters, (character) => character.charCodeAt(0))
}

/**
 * Returns the `unicode-range` of each subset that `text` uses, by subset index. The last has the most common
 * characters.
 */
function findSubsets(text: string): Map<number, string> {
  const allRanges = Array.from(subsetRules.matchAll(/unicode-range: (.*);/g), ([, ranges = '']) => ranges)
  const subsets = new Map<number, string>()
  let uncoveredCodes = listCharacterCodes(text)
  for (const [subsetIndex, ranges] of [...allRanges.entries()].reverse()) {
    if (uncoveredCodes.length === 0) break
    const bounds = ranges.split(', ').map((range) =>
      range
        .slice('U+'.length)
        .split('-')
        .map((hex) => parseInt(hex, 16)),
    )
    const remainingCodes = uncoveredCodes.filter(
      (code) => !bounds.some((range) => code >= (range[0] ?? 0) && code <= (range.at(-1) ?? 0)),
    )
    if (remainingCodes.length < uncoveredCodes.length) subsets.set(subsetIndex, ranges)
    uncoveredCodes = remainingCodes
  }
  return subsets
}

/** Returns `@font-face` rules with inline data for the Pretendard subsets that `text` uses. */
export async function buildFontFaces(text: string): Promise<string> {
  const subsets = findSubsets(text)
  const rules = Object.entries(subsetFiles).map(async ([file, load]) => {
    const [, face, subsetIndex] = /-(\w+)\.subset\.(\d+)\.woff2$/.exec(file) ?? []
    const ranges = subsets.get(Number(subsetIndex))
    if (!ranges) return ''
    const weight = face === 'Regular' ? 400 : 600
    return `@font-face{font-family:Pretendard;font-weight:${weight};src:url(${await load()});unicode-range:${ranges}}\n`
  })
  return (await Promise.all(rules)).join('')
}
