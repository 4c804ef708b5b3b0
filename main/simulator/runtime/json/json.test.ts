import { expect, test } from 'vitest'
import { expectPrinted, runLuau } from '../datatypes/evaluate.testing'

const storePrelude = 'local store = game:GetService("DataStoreService"):GetDataStore("Values")\n'

test("JSONEncode and JSONDecode follow Roblox's rules", () =>
  expectPrinted({
    'Http:JSONEncode({ 1, 2, name = "ignored" }), Http:JSONEncode({}), Http:JSONEncode({ [5] = true })':
      '[1,2] [] {"5":true}',
    'Http:JSONEncode({ Vector3.one, workspace, print, 1e21, 1e-7, "\\0\\b" })':
      '[null,null,null,1e21,1e-7,"\\u0000\\b"]',
    'Http:JSONEncode(1 / 0), Http:JSONDecode(Http:JSONEncode({ -1 / 0 }))[1]':
      '{"m":null,"t":"numeric","v":"inf"} -inf',
    'getError(Http.JSONEncode, Http, "\\255")': "Can't convert to JSON",
    'getError(function() local cycle = {} cycle.self = cycle Http:JSONEncode(cycle) end)': 'tables cannot be cyclic',
    'getError(Http.JSONDecode, Http, nil)': 'Argument 1 missing or nil',
    'getError(Http.JSONDecode, Http, string.rep("[", 5000))': "Can't parse JSON",
    'Http:UrlEncode("https://www.roblox.com/discover#/")': 'https%3A%2F%2Fwww%2Eroblox%2Ecom%2Fdiscover%23%2F',
    'Http.HttpEnabled, getError(Http.GetAsync, Http, "http://localhost")':
      'false HTTP requests are not enabled. Enable via Experience Settings',
  }))

test('JSONDecode accepts exactly the texts that JSON.parse accepts', async () => {
  const texts = String.raw`0 -0.5 1E+2 01 1. .5 +1 0x10 inf 1e - tru "a "\x" "\u12" {"a":1,} {1:2} [1 [] {} null`.split(
    ' ',
  )
  const isValid = (text: string) => {
    try {
      JSON.parse(text)
      return true
    } catch {
      return false
    }
  }
  await expectPrinted(
    Object.fromEntries(texts.map((text) => [`(pcall(Http.JSONDecode, Http, [=[${text} ]=]))`, String(isValid(text))])),
  )
})

test('a buffer of any length survives JSON as Base64', async () => {
  const texts = ['', 'a', 'ab', 'abc', 'ab?>é']
  const output = await runLuau(`for _, text in { ${texts.map((text) => `"${text}"`).join()} } do
      local json = Http:JSONEncode(buffer.fromstring(text))
      print(json, buffer.tostring(Http:JSONDecode(json)))
    end`)
  expect(output).toEqual(
    texts.map((text) => `{"m":null,"t":"buffer","base64":"${Buffer.from(text).toString('base64')}"} ${text}`),
  )
})

test('a data store copies buffers, keeps nan, drops metatables and turns numeric keys into strings', async () => {
  const output = await runLuau(`${storePrelude}local bytes = buffer.fromstring("ab")
    store:SetAsync("key", setmetatable({ bytes = bytes, ratio = 0 / 0, byId = { [42] = true } }, { __index = {} }))
    buffer.writeu8(bytes, 0, 0)
    buffer.writeu8(store:GetAsync("key").bytes, 1, 0)
    local value = store:GetAsync("key")
    print(buffer.tostring(value.bytes), value.ratio ~= value.ratio, value.byId["42"], value.byId[42], getmetatable(value))`)
  expect(output).toEqual(['ab true true nil nil'])
})

test('a data store refuses data types, instances, functions, cycles and invalid UTF-8', async () => {
  const output = await runLuau(`${storePrelude}local cycle = {}
    cycle.left, cycle.right = cycle, cycle
    for _, value in { Vector3.one, Color3.new(), workspace, print, cycle, "\\255", { ["\\255"] = 1 }, { [{}] = 1 } } do
      print(string.sub(getError(store.SetAsync, store, "key", { value = value }), 1, 4))
    end`)
  expect(output).toEqual(Array(8).fill('104:'))
})

test('the seed decides whether a mixed or sparse array is refused or truncated', async () => {
  const outcomes = new Set<string>()
  for (let seed = 1; seed <= 8; seed++) {
    const source = `${storePrelude}for key, value in { { 1, name = 2 }, { 1, nil, 3 } } do
        print(pcall(store.SetAsync, store, tostring(key), value) and Http:JSONEncode((store:GetAsync(tostring(key)))))
      end`
    outcomes.add((await runLuau(source, seed)).join())
  }
  expect(outcomes).toEqual(new Set(['false,false', '[1],[1]']))
})

test("a value's size is exactly the length of its JSON", async () => {
  const output = await runLuau(`local map = game:GetService("MemoryStoreService"):GetHashMap("Values")
    local value = { list = { 0, 9, 10, 999, 1000, -1.5, 1e21, true, false, {}, buffer.create(4) }, byId = { [7] = "한\\n" }, padding = "" }
    value.padding = string.rep("x", 32 * 1024 - #Http:JSONEncode(value))
    print((pcall(map.SetAsync, map, "key", value, 60)))
    value.padding ..= "x"
    print((pcall(map.SetAsync, map, "key", value, 60)))`)
  expect(output).toEqual(['true', 'false'])
})
