import path from 'node:path'
import { getElectronSwitches, locateElectron } from './electron-runtime'

/** Returns the command that starts an Electron app. `entry` is relative to the built command line in out/main. */
export function getElectronCommand(entry: string): { executable: string; args: string[]; env: NodeJS.ProcessEnv } {
  const executable = locateElectron()
  // Editors built on Electron set this variable in their terminals, and it makes Electron run as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  return { executable, args: [...getElectronSwitches(executable), path.resolve(import.meta.dirname, entry)], env }
}
