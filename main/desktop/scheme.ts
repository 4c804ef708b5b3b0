import { protocol } from 'electron'

/** IndexedDB is scoped to an origin, so changing the scheme makes existing user data unreachable. */
export const scheme = 'storeproof'

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}
