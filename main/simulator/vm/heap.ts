/** The default limit of one VM's memory. The build itself cannot exceed 2 GiB. */
export const maxHeapBytes = 2 ** 30

const wasmPageBytes = 2 ** 16
const stackBytes = 2 ** 20

/** The VM's linear memory: static data, then the C stack, then the allocator's heap. */
export class Heap {
  /** Growth replaces both views, so neither may be kept across a call into the VM. */
  bytes: Buffer
  words: Int32Array
  /** The index in `words` of the allocator's end address (the program break). */
  private readonly breakIndex: number

  /** Construct it before the first allocation, while the program break still equals `stackTop`. */
  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly stackTop: number,
    private readonly limitBytes: number,
  ) {
    this.bytes = Buffer.from(memory.buffer)
    this.words = new Int32Array(memory.buffer)
    this.breakIndex = this.words.subarray(0, (stackTop - stackBytes) / 4).indexOf(stackTop)
    if (this.breakIndex < 0) throw new Error(`No word of the VM's static data equals stackTop (${stackTop})`)
  }

  get usedBytes(): number {
    return this.words[this.breakIndex]!
  }

  /** Returns false if `requiredBytes` exceeds `limitBytes`. */
  grow(requiredBytes: number): boolean {
    if (requiredBytes > this.limitBytes) return false
    const targetBytes = Math.min(Math.max(requiredBytes, this.bytes.length * 2), this.limitBytes)
    this.memory.grow(Math.ceil((targetBytes - this.bytes.length) / wasmPageBytes))
    this.bytes = Buffer.from(this.memory.buffer)
    this.words = new Int32Array(this.memory.buffer)
    return true
  }

  /** Copies the memory in use, and returns a function that writes it back. The C stack must be empty. */
  snapshot(): () => void {
    const staticData = Buffer.from(this.bytes.subarray(0, this.stackTop - stackBytes))
    const allocations = Buffer.from(this.bytes.subarray(this.stackTop, this.usedBytes))
    return () => {
      this.bytes.set(staticData, 0)
      this.bytes.set(allocations, this.stackTop)
    }
  }
}
