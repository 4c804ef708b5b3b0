import { computeSha256 } from '../../platform/hash'

/** The SHA-256 of the JSPI build in luau-web 1.5.1. vm.ts and heap.ts depend on its memory layout. */
const expectedBuildHash = '90bf935ece51d3a7b59df9b076c9fa284c1a5fb80317697ade97fc006b187b84'

const escapedCharacters: Record<string, string> = { n: '\n', r: '\r' }

/**
 * Compiles the VM once; the result can be sent to workers. `script` is the text of luau-web's JSPI build, which holds
 * the WebAssembly binary as a string literal with one character for each byte. The script itself is never run.
 */
export function compileLuau(script: string): WebAssembly.Module {
  const [, literal = ''] = /return binaryDecode\('([^'\\]*(?:\\.[^'\\]*)*)'\)/s.exec(script) ?? []
  const unescaped = literal.replace(/\\(.)/gs, (_, character: string) => escapedCharacters[character] ?? character)
  const binary = Buffer.from(unescaped, 'latin1')
  const hash = computeSha256(binary)
  if (hash !== expectedBuildHash)
    throw new Error(`The luau-web build has SHA-256 ${hash}; expected ${expectedBuildHash}`)
  return new WebAssembly.Module(binary)
}
