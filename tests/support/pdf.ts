import { readFileSync } from 'node:fs'
import { extractText, getDocumentProxy } from 'unpdf'

/** Each page's text on one line, the bookmarks, and the paper size in points. */
export async function readPdf(file: string) {
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(file)))
  const pages = (await extractText(pdf)).text.map((text) => text.replace(/\s+/g, ' '))
  const titles = (items) => items.flatMap((item) => [item.title, ...titles(item.items)])
  const size = (await pdf.getPage(1)).view.slice(2).map(Math.round)
  return { pages, text: pages.join(' '), bookmarks: titles((await pdf.getOutline()) ?? []), size }
}
