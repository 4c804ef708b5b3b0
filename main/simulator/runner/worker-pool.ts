// The only module of the simulator that requires the bundler.
import luauScript from 'luau-web/src/lib/Luau.Web.JSPI.js?raw'
import { generateProbeFiles } from '../../../test-plans/probe/files'
import { probeConfig } from '../host/instrument-project'
import { compileLuau } from '../vm/compile-luau'
import type { WorkerPool } from './rehearse'
import { createWorkerClient } from './worker-client'
import { computeWorkerCount } from './worker-count'
import startWorker from './worker?nodeWorker'

const runtime = {
  luau: compileLuau(luauScript),
  sources: import.meta.glob<string>('../**/*.luau', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
}

export const workerPool: WorkerPool = {
  get size() {
    return computeWorkerCount()
  },
  probe: generateProbeFiles(probeConfig),
  spawnWorker: (config) => createWorkerClient(startWorker, runtime, config),
}
