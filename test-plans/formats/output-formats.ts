/** The output formats of a plan and of a run, by file extension. */
export const planExtensions = ['.yaml', '.yml', '.json', '.csv', '.xlsx', '.md'] as const
export const runExtensions = ['.storeproof', '.ctrf.json', '.json', '.csv', '.xml', '.md'] as const

export type PlanExtension = (typeof planExtensions)[number]
export type RunExtension = (typeof runExtensions)[number]
