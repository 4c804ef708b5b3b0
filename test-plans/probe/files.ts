import { generateConfigFiles, type ProbeConfig } from './config'

const sources = import.meta.glob<string>('./luau/*.luau', { query: '?raw', import: 'default', eager: true })

/** Returns the probe's scripts by their file names in a Rojo directory. */
export function generateProbeFiles(config: ProbeConfig): Map<string, string> {
  const shipped = Object.entries(sources).map(([path, source]) => [path.slice('./luau/'.length), source] as const)
  return new Map([...shipped, ...generateConfigFiles(config)])
}
