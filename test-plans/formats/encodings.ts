/** The encodings that users' editors and spreadsheets write. */
export const encodings = ['UTF-8', 'CP949', 'UTF-16LE', 'UTF-16BE', 'windows-1252'] as const
export type Encoding = (typeof encodings)[number]
