/** Markup that is already escaped. Only the `html` tag and the project's renderers construct it. */
export class Html {
  readonly text: string

  constructor(text: string) {
    this.text = text
  }

  toString(): string {
    return this.text
  }
}

/** `false` and `undefined` render as empty strings, which allows `${condition && html`…`}`. */
export type HtmlContent = Html | string | number | false | undefined | readonly HtmlContent[]

const specialCharacter = /[&<>"']/
const specialCharacters = new RegExp(specialCharacter, 'g')
const escapes: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' }
const escapeCharacter = (character: string): string => escapes[character] ?? character

export function escapeHtml(text: string): string {
  return specialCharacter.test(text) ? text.replace(specialCharacters, escapeCharacter) : text
}

function renderContent(content: HtmlContent): string {
  if (typeof content === 'string') return escapeHtml(content)
  if (content instanceof Html) return content.text
  if (content === false || content === undefined) return ''
  if (typeof content === 'number') return String(content)
  let text = ''
  for (const item of content) text += renderContent(item)
  return text
}

const partsByTemplate = new WeakMap<TemplateStringsArray, string[]>()

/** Removes the source indentation, which would otherwise be most of a large report's bytes. */
function getUnindentedParts(template: TemplateStringsArray): string[] {
  const parts = partsByTemplate.get(template) ?? template.map((part) => part.replace(/\n\s+/g, '\n'))
  partsByTemplate.set(template, parts)
  return parts
}

/** Template tag that escapes every interpolated value, for text content and quoted attributes. */
export function html(template: TemplateStringsArray, ...values: HtmlContent[]): Html {
  const parts = getUnindentedParts(template)
  let text = parts[0] ?? ''
  for (let index = 0; index < values.length; index++) text += renderContent(values[index]) + (parts[index + 1] ?? '')
  return new Html(text)
}
