// Characters that could terminate a quoted string, an interpolated string, a long string or a comment.
const specialCharacters = /["'`\\{\]]|[^ -~\u0080-\u{10ffff}]/gu

export function escapeForLuau(text: string): string {
  return text.replace(specialCharacters, (character) => `\\${String(character.charCodeAt(0)).padStart(3, '0')}`)
}

export function toLuauString(text: string): string {
  return `"${escapeForLuau(text)}"`
}
