import { defineMessage } from '../../test-plans/common/language'
import { getErrorMessage, UserError } from '../../test-plans/common/user-error'

/** Rethrows any error from `operation` as a `UserError` with the text "FILE: cause". */
export async function withFileErrorContext<Result>(file: string, operation: () => Promise<Result>): Promise<Result> {
  try {
    return await operation()
  } catch (error) {
    // A system error may name a temporary file, which would mean nothing to the user.
    const { code, message } = Object(error) as NodeJS.ErrnoException
    const cause = getErrorMessage(error instanceof UserError ? error : { code, message })
    throw new UserError(defineMessage(`${file}: ${cause.en}`, `${file}: ${cause.ko}`), { cause: error })
  }
}
