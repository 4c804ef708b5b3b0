// Real Luau, from the WebAssembly build inside the luau-web package. The package's own JavaScript is not used, because
// it exposes live host objects to Luau.
import { decodeBytes, encodeBytes } from './bytes'
import { Heap, maxHeapBytes } from './heap'

/** Strings follow the convention of bytes.ts. */
export type Primitive = string | number | boolean | undefined

/**
 * Source text that Luau receives as a function, or as the message of its syntax error. A script that exceeds one of
 * the compiler's limits raises a Luau error instead. `source` must not contain NUL.
 */
export interface Chunk {
  name: string
  source: string
}

export type VmValue = Primitive | Chunk

export interface VmHost {
  /** Handles a call to the only host function that Luau can call. Luau's pcall cannot catch what it throws. */
  call(args: Primitive[]): VmValue
  /** Output of Luau's own `print`, which costs a tenth of passing an argument to `call`. */
  onPrint(text: string): void
  /** If it returns, Luau raises "not enough memory". */
  onHeapFull(): void
}

/** `postponeCollection` suits a short run, whose garbage the next restore frees all at once. */
export type Restore = (options?: { postponeCollection: boolean }) => void

/** The VM's interface to the rest of Storeproof. */
export interface Vm {
  /**
   * Runs `source`, which must return the function that `call` calls. Its arguments are the host function and
   * `setTableFlag(table, flag)`. The flag "writable" reverses `table.freeze`. The flag "safe" enables Luau's fast paths
   * for the functions that have `table` as their environment; `getfenv` and `setfenv` clear it.
   */
  load(source: string): void
  call(...args: Primitive[]): Primitive[]
  /** Returns a function that restores the VM to its current state, even after a call that threw. */
  snapshot(): Restore
}

type NativeName =
  | '__wasm_call_ctors'
  | '_emscripten_stack_restore'
  | 'emscripten_stack_get_current'
  | 'free'
  | 'getLuaValue'
  | 'luaPcall'
  | 'luauLoad'
  | 'makeLuaState'
  | 'malloc'
  | 'pushValueToLuaWrapper'
  | 'setreadonly'
type Exports = { memory: WebAssembly.Memory } & Record<NativeName, (...args: number[]) => number>

interface WireValue {
  type?: string
  value?: string | number | boolean
  error?: string
}

const hostFunction = Symbol('host')
/** Offsets into the build's structures, in 32-bit words. */
const wordOffsets = { threadBase: 3, threadGlobal: 4, globalThreshold: 9, globalTotalBytes: 10, secondStackValue: 4 }
const safeEnvironmentByteOffset = 5
/** More than a typical drill allocates. */
const minUncollectedBytes = 4_000_000

/**
 * Strings enter the VM as C strings. One that contains the byte 0 or 1 is sent with the prefix "\1", and with those
 * bytes replaced by "\1a" and "\1b".
 */
function escapeString(text: string): string {
  if (!text.includes('\0') && !text.includes('\x01')) return text
  return `\x01${text.replaceAll('\x01', '\x01b').replaceAll('\0', '\x01a')}`
}

/** Reverses `escapeString` for the host function's result and the entry point's arguments. */
const createBridgeSource = (source: string): string => String.raw`
local native = ...
local function unescape(value)
	if type(value) ~= "string" or string.byte(value) ~= 1 then return value end
	return (string.gsub(string.sub(value, 2), "\1(.)", { a = "\0", b = "\1" }))
end
local function host(...) return unescape(native(...)) end
local entry = (function(...) ${source} end)(host, native)
return function(...)
	local arguments = table.pack(...)
	for index = 1, arguments.n do arguments[index] = unescape(arguments[index]) end
	return entry(table.unpack(arguments, 1, arguments.n))
end`

const parseWireValues = (json: string) => JSON.parse(json) as WireValue[]

function decodeWireValue({ type, value }: WireValue): Primitive {
  // A non-finite number arrives as the string "inf", "-inf" or "nan".
  if (type === 'number') return typeof value === 'number' ? value : Number(String(value).replace('inf', 'Infinity'))
  return type === 'string' || type === 'boolean' ? value : undefined
}

export function createVm(luau: WebAssembly.Module, host: VmHost, heapLimitBytes = maxHeapBytes): Vm {
  /** Values to pass to Luau, which fetches them through a callback. */
  let outgoing: (VmValue | typeof hostFunction)[] = []
  let compilingChunk: Chunk | undefined
  let incomingJson = ''
  let entryReference = 0

  function readText(pointer: number): string {
    return decodeBytes(heap.bytes.subarray(pointer, heap.bytes.indexOf(0, pointer)))
  }

  function writeText(text: string): number {
    const bytes = encodeBytes(text)
    const pointer = native.malloc(bytes.length + 1)
    if (!pointer) throw new Error('not enough memory')
    heap.bytes.set(bytes, pointer)
    heap.bytes[pointer + bytes.length] = 0
    return pointer
  }

  function pushText(thread: number, type: string, text: string): void {
    const pointer = writeText(`${type}\0${text}`)
    native.pushValueToLuaWrapper(thread, pointer, pointer + type.length + 1, 0)
    native.free(pointer)
  }

  /** Pushes the function, or the error message. Returns false for an error. */
  function pushChunk(thread: number, chunk: Chunk): boolean {
    compilingChunk = chunk
    return native.luauLoad(thread, 0, 1) === 0
  }

  function pushOutgoing(thread: number): number {
    const values = outgoing
    for (const value of values) {
      if (value === hostFunction) pushText(thread, 'jfunction', '1')
      else if (typeof value === 'object') pushChunk(thread, value)
      else pushText(thread, value === undefined ? 'nil' : typeof value, escapeString(String(value)))
    }
    return values.length
  }

  function receiveJson(pointer: number): number {
    incomingJson = readText(pointer)
    return 0
  }

  /** Does what `lua_setsafeenv` does, which the build does not export. The table follows the callee on the stack. */
  function markEnvironmentSafe(thread: number): void {
    const base = heap.words[thread / 4 + wordOffsets.threadBase]!
    heap.bytes[heap.words[base / 4 + wordOffsets.secondStackValue]! + safeEnvironmentByteOffset] = 1
  }

  function writeCalendarTime(seconds: bigint, target: number): void {
    const date = new Date(Number(seconds) * 1000)
    const year = date.getUTCFullYear()
    const dayOfYear = (date.getTime() - Date.UTC(year, 0, 1)) / 86_400_000
    const fields = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours(), date.getUTCDate()]
    heap.words.set([...fields, date.getUTCMonth(), year - 1900, date.getUTCDay(), dayOfYear, 0, 0], target / 4)
  }

  const returnZero = () => 0
  const implementedImports: Record<string, (...args: never[]) => unknown> = {
    __asyncjs__callJSFunction(thread: number, _state: number, _name: number, json: number) {
      const args = parseWireValues(readText(json)).slice(1)
      if (args[0]?.type === 'table') {
        if (args[1]?.value === 'writable') native.setreadonly(thread, Number(args[0].value), 0)
        else markEnvironmentSafe(thread)
        outgoing = []
      } else {
        outgoing = [host.call(args.map(decodeWireValue))]
      }
      return 0
    },
    pushArgs: pushOutgoing,
    pushRetData: pushOutgoing,
    acceptStringTransaction: (_state: number, isName: number) =>
      writeText(isName ? `=${compilingChunk!.name}` : compilingChunk!.source),
    pushTransactionString: (_state: number, json: number) => receiveJson(json),
    setMultretData: (_thread: number, _state: number, json: number) => receiveJson(json),
    emscripten_resize_heap(requiredBytes: number) {
      if (heap.grow(requiredBytes >>> 0)) return 1
      host.onHeapFull()
      return 0
    },
    fd_write(_file: number, iovecs: number, count: number, written: number) {
      const { words, bytes } = heap
      words[written / 4] = 0
      for (let iovec = iovecs / 4; iovec < iovecs / 4 + count * 2; iovec += 2) {
        const start = words[iovec]!
        const length = words[iovec + 1]!
        host.onPrint(bytes.toString('utf8', start, start + length))
        words[written / 4]! += length
      }
      return 0
    },
    _gmtime_js: writeCalendarTime,
    _localtime_js: writeCalendarTime,
    _tzset_js: returnZero,
    clock_time_get(_clock: number, _precision: bigint, target: number) {
      heap.words.fill(0, target / 4, target / 4 + 2)
      return 0
    },
    emscripten_date_now: returnZero,
    emscripten_get_now: returnZero,
    ensureInterop: returnZero,
    setEnvFromJS: returnZero,
    warningsSilenced: () => 1,
  }
  const createForbiddenImport = (name: string) => () => {
    throw new Error(`The Luau VM may not call ${name}`)
  }
  const imports = Object.fromEntries(
    WebAssembly.Module.imports(luau).map(({ name }) => [name, implementedImports[name] ?? createForbiddenImport(name)]),
  )
  const native = new WebAssembly.Instance(luau, { env: imports, wasi_snapshot_preview1: imports }).exports as Exports
  const stackTop = native.emscripten_stack_get_current()
  const heap = new Heap(native.memory, stackTop, heapLimitBytes)
  native.__wasm_call_ctors()
  const state = native.makeLuaState(1)

  function invoke(reference: number, args: typeof outgoing): WireValue[] {
    outgoing = args
    const hasFailed = native.luaPcall(state, reference, 0)
    const results = parseWireValues(incomingJson)
    if (hasFailed) throw new Error(results[0]?.error ?? String(results[0]?.value))
    return results
  }

  /** The allowance grows with the heap, as the cost of a collection does, but stays well below the limit. */
  function raiseCollectionThreshold(): void {
    const global = heap.words.subarray(heap.words[state / 4 + wordOffsets.threadGlobal]! / 4)
    const totalBytes = global[wordOffsets.globalTotalBytes]!
    const allowance = Math.max(minUncollectedBytes, Math.min(totalBytes, (heapLimitBytes - totalBytes) / 4))
    global[wordOffsets.globalThreshold] = Math.max(global[wordOffsets.globalThreshold]!, totalBytes + allowance)
  }

  return {
    load(source) {
      const isCompiled = pushChunk(state, { name: 'Simulation.bridge', source: createBridgeSource(source) })
      native.getLuaValue(state, -1)
      const { value } = JSON.parse(incomingJson) as WireValue
      if (!isCompiled) throw new Error(String(value))
      entryReference = Number(invoke(Number(value), [hostFunction])[0]?.value)
    },
    call: (...args) => invoke(entryReference, args).map(decodeWireValue),
    snapshot() {
      const restoreHeap = heap.snapshot()
      return (options) => {
        restoreHeap()
        native._emscripten_stack_restore(stackTop)
        if (options?.postponeCollection) raiseCollectionThreshold()
      }
    },
  }
}
