/** Roblox's HttpService blocks port 1194 and the privileged ports below 1024, which the app could not bind anyway. */
export function isUsablePort(port: number): boolean {
  return Number.isInteger(port) && port >= 1024 && port <= 65535 && port !== 1194
}
