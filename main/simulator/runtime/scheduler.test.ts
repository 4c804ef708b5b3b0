import { expect, test } from 'vitest'
import { openSimulation } from '../../../tests/support/simulation'

async function runScript(source: string, seconds = 10) {
  const simulation = await openSimulation()
  simulation.startServer('A')
  simulation.run('A', source)
  await simulation.advance(seconds)
  expect(simulation.problems()).toEqual([])
  return simulation.output()
}

test('deferred threads run in FIFO order, after the current thread and before a timer of the same instant', async () => {
  const output = await runScript(`
    task.delay(1, function()
      task.defer(function(name)
        print(name)
        task.defer(print, "nested")
      end, "first")
      task.defer(print, "second")
      print("current")
    end)
    task.delay(1, print, "timer")`)
  expect(output).toEqual(['current', 'first', 'second', 'nested', 'timer'])
})

test('a deferred thread runs before the wait of the thread that deferred it ends', async () => {
  const output = await runScript(`
    task.wait(1)
    task.defer(print, "deferred")
    task.wait(1)
    print("resumed")`)
  expect(output).toEqual(['deferred', 'resumed'])
})

test('task.defer throws at a depth of 80', async () => {
  const output = await runScript(`
    local depth = 0
    local function recurse()
      local ok, message = pcall(task.defer, recurse)
      if ok then depth += 1 else print(depth, message) end
    end
    recurse()`)
  expect(output).toEqual([expect.stringMatching(/^80 .*Maximum re-entrancy depth \(80\)/)])
})

test('5,000 threads resume in order of time, and equal times in order of scheduling', async () => {
  const output = await runScript(
    `
    local lastTime, lastTicket, nextTicket, resumeCount, disorderCount = 0, 0, 0, 0, 0
    for index = 1, 5000 do
      task.spawn(function()
        local dueTime = 0
        for round = 1, 4 do
          local seconds = 1 + (index * 7919 + round * 104729) % 23
          dueTime += seconds
          nextTicket += 1
          local ticket = nextTicket
          local elapsed = task.wait(seconds)
          if elapsed ~= seconds or dueTime < lastTime or (dueTime == lastTime and ticket < lastTicket) then
            disorderCount += 1
          end
          lastTime, lastTicket = dueTime, ticket
          resumeCount += 1
        end
      end)
    end
    task.wait(100)
    print(resumeCount, disorderCount)`,
    101,
  )
  expect(output).toEqual(['20000 0'])
})

test('a cancelled thread and an infinite wait never resume, and do not block later timers', async () => {
  const output = await runScript(`
    task.cancel(task.delay(1, print, "cancelled"))
    task.spawn(function()
      task.wait(math.huge)
      print("infinite")
    end)
    task.delay(2, print, "later")`)
  expect(output).toEqual(['later'])
})

test.each([
  ['task.spawn, nil', "invalid argument #1 to 'spawn' (function or thread expected)"],
  ['task.delay, 1, 2', "invalid argument #2 to 'delay' (function or thread expected)"],
  ['task.wait, {}', "invalid argument #1 to 'wait' (number expected, got table)"],
])('pcall(%s) reports the invalid argument', async (call, expected) => {
  expect(await runScript(`print(pcall(${call}))`)).toEqual([`false ${expected}`])
})
