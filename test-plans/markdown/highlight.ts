import highlighter from 'highlight.js/lib/core'
import lua from 'highlight.js/lib/languages/lua'

highlighter.registerLanguage('luau', (api) => {
  const base = lua(api)
  return {
    ...base,
    keywords: {
      keyword: 'and break continue do else elseif end export for if in local not or repeat return then until while',
      literal: 'true false nil',
      built_in:
        'game script workspace task math os string table Enum Instance assert error pcall print require warn typeof tostring tonumber pairs ipairs',
    },
    contains: [...base.contains, { scope: 'string', begin: '`', end: '`', contains: [api.BACKSLASH_ESCAPE] }],
  }
})

/** Returns `code` as escaped HTML with `hljs-` classes. */
export function highlightLuau(code: string): string {
  return highlighter.highlight(code, { language: 'luau' }).value
}
