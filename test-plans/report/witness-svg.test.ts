import * as fc from 'fast-check'
import { SaxesParser } from 'saxes'
import { expect, test } from 'vitest'
import { defineMessage } from '../common/language'
import { renderWitnessSvg } from './witness-svg'

const createEvent = (server, timestamp, label, fields = {}) => ({
  server,
  sequence: 1,
  at: timestamp,
  kind: 'job',
  label: defineMessage(label, label),
  ...fields,
})

function parse(witness, language = 'en') {
  const texts = []
  const tags = []
  const parser = new SaxesParser()
  parser.on('opentag', (tag) => tags.push(tag))
  parser.on('text', (text) => {
    if (text.trim()) texts.push({ text, ...tags.at(-1).attributes })
  })
  parser.write(renderWitnessSvg({ witness, severity: 'fail' }, language).text).close()
  return { texts, tags }
}

test("each event is drawn on its server's lane, with its time and source location", () => {
  const sourceLocation = 'ServerScriptService.Game.Rewards:12'
  const { texts, tags } = parse(
    [createEvent('B', 3.14, 'Paid', { place: sourceLocation }), createEvent('A', 33.4, 'Paid again')],
    'ko',
  )
  const getLaneX = (server) => texts.find(({ text }) => text === server).x
  const markers = tags
    .filter(({ name }) => name === 'g')
    .map(({ attributes }) => /\((\S+)/.exec(attributes.transform)[1])
  expect(markers).toEqual([getLaneX('B'), getLaneX('A')])
  expect(texts.map(({ text }) => text)).toEqual(expect.arrayContaining(['3.1초', '33.4초', 'Game.Rewards:12']))
})

test('a label of any length or content is escaped and not truncated', async () => {
  const piece = fc.constantFrom('<script>', '"&', ' ', '중복 지급', 'x'.repeat(150), '</text>')
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const label = pieces.join('')
      const { texts, tags } = parse([createEvent('A', 1, label)])
      const lines = texts.slice(2, -1).map(({ text }) => text.trim())
      expect(lines.join('').replaceAll(' ', '')).toBe(label.replaceAll(' ', ''))
      expect(lines.filter((line) => line.length > 85)).toEqual([])
      expect(tags.map(({ name }) => name)).not.toContain('script')
    }),
  )
})
