import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'

/** A loopback port that this process holds until `release`. */
export async function reservePort(port = 0) {
  const server = createServer().listen(port, '127.0.0.1')
  await once(server, 'listening')
  return { port: (server.address() as AddressInfo).port, release: () => once(server.close(), 'close') }
}

export async function findFreePort() {
  const { port, release } = await reservePort()
  await release()
  return port
}
