export type LibraryName = 'ProfileStore' | 'Lapis'

/**
 * Patterns that all occur in the module with which a library opens its DataStore. They match the library's internal
 * names, which a game that only calls the library, or has its own module of the same name, does not contain.
 */
const signatures: [LibraryName, RegExp[]][] = [
  [
    'ProfileStore',
    [
      /function ProfileStore:StartSessionAsync\(/,
      /function WaitInUpdateQueue\(/,
      /function SaveProfileAsync\(/,
      /\.MetaData\.ForceLoadSession\b/,
      /\.data_store = DataStoreService:GetDataStore\(/,
    ],
  ],
  [
    'Lapis',
    [
      /function Collection:load\(/,
      /\bconfig:get\(["']dataStoreService["']\):GetDataStore\(/,
      /\bMigration\.migrate\(/,
      /\.lockId\b/,
    ],
  ],
]

/** Returns the library whose store-opening module has the code `source`, regardless of the module's name. */
export function recognizeLibrary(source: string): LibraryName | undefined {
  return signatures.find(([, patterns]) => patterns.every((pattern) => pattern.test(source)))?.[0]
}
