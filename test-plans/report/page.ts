import { html, Html, type HtmlContent } from '../common/html'
import type { Language } from '../common/language'
import firstPageStyles from './first-page.css?raw'
import { messages } from './messages'
import pageStyles from './page.css?raw'
import type { Paper } from './paper'
import componentStyles from './parts.css?raw'
import toneStyles from './tones.css?raw'

/** Any document that we preview, save as HTML or print. */
export interface ReportPage {
  title: string
  language: Language
  /** Such as "Release report". */
  kind: string
  sample: boolean
  landscape?: boolean
  body: Html
}

export function renderBadge(tone: string, label: string): Html {
  return html`<span class="badge ${tone}">${label}</span>`
}

export function renderTable(kind: string, headings: readonly HtmlContent[], rows: HtmlContent): Html {
  // prettier-ignore
  return html`<table class="${kind}"><thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`
}

export function renderRow(cells: readonly HtmlContent[], id?: string): Html {
  // prettier-ignore
  return html`<tr${id && html` id="${id}"`}>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`
}

export function renderPageHeader(kind: string, sample: boolean, language: Language): Html {
  return html`<header class="masthead">
    <strong>Storeproof</strong> <span>${kind}</span> ${sample && html`<em>${messages.sample[language]}</em>`}
  </header>`
}

function toCssString(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N} ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `)}"`
}

// Blocks scripts and external resources, regardless of the user text in the report.
const contentSecurityPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
const maxFooterTitleLength = 60

/** `buildFontFaces` returns the `@font-face` rules that cover the characters of `text`. */
export async function renderPageHtml(
  page: ReportPage,
  paper: Paper,
  buildFontFaces: (text: string) => Promise<string>,
): Promise<string> {
  const { title, language, kind, sample, landscape, body } = page
  const characters = [...title]
  const shortTitle =
    characters.length > maxFooterTitleLength ? `${characters.slice(0, maxFooterTitleLength).join('')}…` : title
  const footer = [shortTitle, kind, sample && messages.sample[language]].filter(Boolean).join(' · ')
  const pageRule = `@page { size: ${paper} ${landscape ? 'landscape' : 'portrait'}; @bottom-left { content: ${toCssString(footer)} } }`
  const fonts = await buildFontFaces(`${footer} 0123456789/…${body.text}`)
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy}" />
        <meta name="viewport" content="width=device-width" />
        <title>${title} · ${kind}</title>
        ${new Html(`<style>${fonts}${toneStyles}${pageStyles}${componentStyles}${firstPageStyles}${pageRule}</style>`)}
      </head>
      <body>
        <main class="${paper} ${landscape && 'landscape'}">${body}</main>
      </body>
    </html>`.text
}
