import { describe, expect, test } from 'vitest'
import { loadSimulatorRuntime } from '../../../tests/support/simulation'
import { decodeBytes, encodeBytes } from './bytes'
import { compileLuau } from './compile-luau'
import { createVm, type VmHost } from './vm'

function startVm(source: string, host: Partial<VmHost> = {}, heapLimitBytes?: number) {
  const defaults: VmHost = { call: ([value]) => value, onPrint() {}, onHeapFull() {} }
  const vm = createVm(loadSimulatorRuntime().luau, { ...defaults, ...host }, heapLimitBytes)
  vm.load(source)
  return vm
}

describe('the bridge', () => {
  test('every pair of bytes survives a round trip through the host', () => {
    const vm = startVm(`local host = ...
      return function()
        for first = 0, 255 do for second = 0, 255 do
          local text = string.char(first, second)
          if host(text) ~= text then return first, second end
        end end
        return host("\\0한\\255😀\\237\\178\\128\\240\\159") == "\\0한\\255😀\\237\\178\\128\\240\\159"
      end`)
    expect(vm.call()).toEqual([true])
  })

  test('arguments keep NUL, invalid UTF-8 and non-finite numbers', () => {
    const vm = startVm('return function(text, ...) return #text, text, ... end')
    const text = decodeBytes(Buffer.of(0, 1, 0xff, 0x61))
    expect(vm.call(text, Infinity, -Infinity, NaN, 0.1)).toEqual([4, text, Infinity, -Infinity, NaN, 0.1])
  })

  test('valid UTF-8 decodes as usual beside an invalid byte', () => {
    const bytes = Buffer.concat([Buffer.from('📀\ufffd'), Buffer.of(0xc3), Buffer.from('한')])
    expect(decodeBytes(bytes)).toBe('📀\ufffd\udcc3한')
    expect(encodeBytes(decodeBytes(bytes))).toEqual(bytes)
  })

  test('pcall cannot catch a host exception, and a restore recovers from it', () => {
    const call = () => {
      throw new Error('from the host')
    }
    const vm = startVm(
      'local host, count = ..., 0 return function(isFatal) count += 1 if isFatal then pcall(host) end return count end',
      { call },
    )
    const restore = vm.snapshot()
    expect(() => vm.call(true)).toThrow('from the host')
    restore()
    expect(vm.call(false)).toEqual([1])
  })

  test('the writable flag unfreezes a table', () => {
    const vm = startVm(`local _, setTableFlag = ...
      return function() local frozen = table.freeze({}) setTableFlag(frozen, "writable") return table.isfrozen(frozen) end`)
    expect(vm.call()).toEqual([false])
  })

  test('an uncaught Luau error keeps its message', () => {
    expect(() => startVm('return function() error("broken", 0) end').call()).toThrow('broken')
  })

  test('the safe flag enables inlined built-ins, and getfenv disables them', () => {
    const vm = startVm(`local _, setTableFlag = ...
      local function getSize() return rawlen({}) end
      return function()
        local environment = { rawlen = function() return "from the environment" end }
        setfenv(getSize, environment)
        local before = getSize()
        setTableFlag(environment, "safe")
        local marked = getSize()
        getfenv(getSize)
        return before, marked, getSize()
      end`)
    expect(vm.call()).toEqual(['from the environment', 0, 'from the environment'])
  })
})

describe('the heap', () => {
  const allocate = `local buffers = {}
    return function(megabytes)
      local ok, message = pcall(function() for _ = 1, megabytes do table.insert(buffers, buffer.create(2 ^ 20)) end end)
      return #buffers, tostring(buffers[#buffers]), message
    end`

  test('it grows to 1 GB', () => {
    expect(startVm(allocate).call(1000)[0]).toBe(1000)
  })

  test('a snapshot taken before or after growth gives identical runs', () => {
    const vm = startVm(allocate)
    const restoreSmall = vm.snapshot()
    const grown = vm.call(100)
    const restoreLarge = vm.snapshot()
    restoreSmall()
    expect(vm.call(100)).toEqual(grown)
    restoreSmall()
    expect(vm.call(1)[0]).toBe(1)
    restoreLarge()
    expect(vm.call(1)[0]).toBe(101)
  })

  test('an allocation beyond heapLimitBytes notifies the host', () => {
    let isFull = false
    const [count, , message] = startVm(allocate, { onHeapFull: () => (isFull = true) }, 80 * 2 ** 20).call(200)
    expect([isFull, message]).toEqual([true, 'not enough memory'])
    expect(count).toBeLessThan(80)
  })
})

test('a build with another hash is refused', () => {
  expect(() => compileLuau("return binaryDecode('other')")).toThrow(/expected 90bf935e/)
})
