import MarkdownIt from 'markdown-it'
import { isWebLink } from '../model/parse-values'
import { fillPlaceholders } from '../model/placeholders'
import { highlightLuau } from './highlight'
import { prepareSnippet, type StepContext } from './snippet'

// Raw HTML is escaped, and images are disabled because a remote image would make a network request.
const markdown = new MarkdownIt({ html: false, breaks: true }).disable('image')
markdown.validateLink = isWebLink
const { escapeHtml } = markdown.utils
const luauLabels = ['', 'lua', 'luau']

export function parseMarkdown(source: string): ReturnType<typeof markdown.parse> {
  return markdown.parse(source, {})
}

/**
 * Returns safe HTML. Placeholders are filled after parsing, so a value is never parsed as Markdown. Each code block is
 * a `div.snippet`, which contains a `button.copy` if `copyLabel` is given.
 */
export function renderMarkdown(source: string, context: StepContext, copyLabel?: string): string {
  const tokens = parseMarkdown(source)
  const button = copyLabel ? `<button type="button" class="copy">${escapeHtml(copyLabel)}</button>` : ''
  for (const token of tokens) {
    for (const child of token.children ?? []) child.content = fillPlaceholders(child.content, context.values)
    if (token.type !== 'fence' && token.type !== 'code_block') continue
    const code = token.content.trimEnd()
    const isLuau = luauLabels.includes(token.info.trim().toLowerCase())
    const prepared = prepareSnippet(code, context)
    token.type = 'html_block'
    token.content = `<div class="snippet">${button}<pre><code>${isLuau ? highlightLuau(prepared) : escapeHtml(prepared)}</code></pre></div>`
  }
  return markdown.renderer.render(tokens, markdown.options, {})
}
