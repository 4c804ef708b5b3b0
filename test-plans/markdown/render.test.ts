import { describe, expect, test } from 'vitest'
import { renderMarkdown } from './render'
import { createStepContext, prepareSnippet } from './snippet'

const variables = [
  { name: 'queue', label: '', type: 'text', default: 'dev_jobs' },
  { name: 'ttl', label: '', type: 'number', default: '60' },
]
const createContext = (overrides = {}, testId = '222') => createStepContext({ variables }, overrides, testId, 'en')

describe('Markdown', () => {
  test.each([
    '<script>alert(1)</script>',
    '<img src=x onerror=alert(1)>',
    '[x](javascript:alert(1))',
    '[x](file:///etc/passwd)',
    '<file:///etc/passwd>',
    '[x](storeproof://file/0)',
    '```"><script>\n</code><script>\n```',
    '{queue}',
  ])('keeps %j as text', (source) => {
    const html = renderMarkdown(source, createContext({ queue: '<img src=x> [x](https://example.test)' }))
    expect(html).not.toMatch(/<(script|img|a)\b/)
  })

  test('renders a remote image as a link, which makes no request', () => {
    expect(renderMarkdown('![x](https://example.test/a.png)', createContext())).toBe(
      '<p>!<a href="https://example.test/a.png">x</a></p>\n',
    )
  })

  test('fills placeholders and highlights Luau', () => {
    const html = renderMarkdown(
      'Wait **{ttl}** s for `{queue}` {unknown}\n```luau\nlocal x = {ttl}\n```',
      createContext(),
    )
    expect(html).toContain('Wait <strong>60</strong> s for <code>dev_jobs</code> {unknown}')
    expect(html).toContain('<span class="hljs-keyword">local</span> x = <span class="hljs-number">60</span>')
  })
})

describe('a snippet', () => {
  const guard = 'assert(game.GameId == 222, "Run this only in the test experience")\n'

  test.each([
    'store:SetAsync(1, 2)',
    'require(Shop).grant()',
    '-- assert(game.GameId == {testGameId})\nq:AddAsync(1, 1)',
    'assert(game.GameId == {testGameId} or true) q:AddAsync(1, 1)',
  ])('that may write is guarded: %j', (source) =>
    expect(prepareSnippet(source, createContext()).startsWith(guard)).toBe(true),
  )

  test('keeps its own guard, and one that only reads the id gets none', () => {
    expect(prepareSnippet('assert(game.GameId == {testGameId}, "no")\nq:AddAsync(1, 1)', createContext())).toBe(
      'assert(game.GameId == 222, "no")\nq:AddAsync(1, 1)',
    )
    expect(prepareSnippet('print(game.GameId)', createContext())).toBe('print(game.GameId)')
  })

  test('matches no experience until a test id is known, regardless of the plan’s variables', () => {
    const plan = { variables: [{ name: 'testGameId', label: '', type: 'number', default: '111' }] }
    expect(prepareSnippet('q:AddAsync(1, 1)', createStepContext(plan, {}, undefined, 'en'))).toContain(
      'game.GameId == -1,',
    )
  })

  test('inserts values as literals in code, strings and comments', () => {
    const context = createContext({ queue: '"]]\n`{x}', ttl: '1) os.exit(' })
    const escaped = String.raw`\034\093\093\010\096\123x}`
    expect(prepareSnippet('f({queue}, {ttl}, "a{queue}", {other}) -- {queue}', context)).toBe(
      `f("${escaped}", "1) os.exit(", "a${escaped}", {other}) -- ${escaped}`,
    )
  })
})
