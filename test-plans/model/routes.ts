const buildPath = (...parts: (string | undefined)[]): string =>
  parts.map((part) => (part ? `/${encodeURIComponent(part)}` : '')).join('')

/** The route of a plan, or of one of its cases. */
export const getPlanRoute = (planId: string, caseId?: string): string => buildPath('plans', planId, caseId)

/** The route of a run, or of one of its cases. */
export const getRunRoute = (runId: string, caseId?: string): string => buildPath('runs', runId, caseId)
