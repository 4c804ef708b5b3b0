/** The case title that results parsers give to a failure or an interruption that belongs to no test. */
export const suiteErrorTitle = '(suite)'
