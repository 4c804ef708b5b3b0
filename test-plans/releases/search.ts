const maxHits = 50
const maxWords = 10
const snippetContextLength = 30
const snippetLength = 120

/** Collects the `maxHits` best-ranked candidates. Candidates of equal rank keep their insertion order. */
export class Search<Hit> {
  readonly #words: RegExp[]
  /** Hits by rank: the title starts with the first word; the title has every word; the match needs the body text. */
  readonly #ranks: [Hit[], Hit[], Hit[]] = [[], [], []]

  constructor(query: string) {
    const words = query.split(/\s+/).filter(Boolean).slice(0, maxWords)
    // File names and pasted text from macOS use decomposed (NFD) Hangul.
    this.#words = words.map(
      (word) => new RegExp(`${RegExp.escape(word.normalize())}|${RegExp.escape(word.normalize('NFD'))}`, 'i'),
    )
  }

  /** Every word must occur in the title or the body text. `getText` and `createHit` are called only if needed. */
  addCandidate(title: string, getText: () => string, createHit: (snippet: string) => Hit): void {
    const [first] = this.#words
    if (!first) return
    const missingWords = this.#words.filter((word) => !word.test(title))
    const [prefixHits, titleHits, bodyHits] = this.#ranks
    let rankHits = bodyHits
    if (missingWords.length === 0) rankHits = title.search(first) === 0 ? prefixHits : titleHits
    if (rankHits.length === maxHits) return
    const body = getText()
    if (!missingWords.every((word) => word.test(body))) return
    const start = Math.max(0, body.search(missingWords[0] ?? first) - snippetContextLength)
    const snippet = body
      .slice(start, start + snippetLength)
      .replace(/\s+/g, ' ')
      .trim()
    rankHits.push(createHit(`${start > 0 ? '…' : ''}${snippet}${start + snippetLength < body.length ? '…' : ''}`))
  }

  get hits(): Hit[] {
    return this.#ranks.flat().slice(0, maxHits)
  }
}
