import type { BrowserWindow } from 'electron'
import type { Workspace } from '../workspace/workspace'

/** What a feature needs to serve a request that opens a native dialog. */
export interface FeatureContext {
  workspace: Workspace
  /** The calling window, which is the dialog's parent. */
  window: BrowserWindow
}
