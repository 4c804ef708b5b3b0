export const exitCodes = { pass: 0, fail: 1, badInput: 2, inconclusive: 3 } as const
export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes]
