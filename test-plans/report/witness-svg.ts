import { html, type Html } from '../common/html'
import type { Language } from '../common/language'
import type { Finding, TimelineEvent } from '../model/evidence'
import { formatServerName, formatTimeLabel, markerStyles } from '../trace/marker-styles'
import { messages } from './messages'

const fontSize = 12.5
const lineHeight = 17
const rowPadding = 6
const headerHeight = 26
const numberWidth = 26
const laneWidth = 30
const timeWidth = 58
const maxLaneNameLength = 3
const maxFullWidthLanes = 8

const textColor = 'var(--text, #191c22)'
const borderColor = 'var(--border-strong, #c5c9d1)'
const backgroundColor = 'var(--surface, #fff)'
const mutedColor = markerStyles.call.color
const severityColors: Record<Finding['severity'], string> = {
  fail: markerStyles.error.color,
  warning: markerStyles.injectedFault.color,
  inconclusive: mutedColor,
}

interface Row {
  event: TimelineEvent
  lines: string[]
  top: number
  height: number
  /** The center of the event's marker. */
  x: number
  y: number
}

/** SVG text does not wrap, and there is no DOM to measure it, so these character widths are upper estimates. */
function estimateTextWidth(text: string): number {
  let ems = 0
  for (const character of text) {
    if (/[^ -ɏ]|[MWmw@%]/.test(character)) ems += 0.95
    else if (/[A-Z\d]/.test(character)) ems += 0.68
    else ems += 0.52
  }
  return ems * fontSize
}

function wrapText(text: string, width: number): string[] {
  const words = text.split(/(?<=\s)/).flatMap((word) => (estimateTextWidth(word) > width ? [...word] : word))
  const lines: string[] = []
  let line = ''
  for (const word of words) {
    if (line && estimateTextWidth(line + word.trimEnd()) > width) {
      lines.push(line)
      line = ''
    }
    line += word
  }
  return [...lines, line]
}

/** The SVG path that connects consecutive events across lanes. */
function buildConnectorPath(rows: readonly Row[]): string {
  return rows
    .map(({ x, y, top }, index) => {
      const previous = rows[index - 1]
      return previous ? `V${top - 14}C${previous.x} ${top} ${x} ${top} ${x} ${y}` : `M${x} ${y}`
    })
    .join('')
}

/**
 * Draws the events that prove a finding from top to bottom, each on its server's lane. Uses the app's theme color
 * variables if they are defined, and otherwise colors for print.
 */
export function renderWitnessSvg(
  { witness, severity }: Pick<Finding, 'witness' | 'severity'>,
  language: Language,
  width = 640,
): Html {
  const servers = [...new Set(witness.map(({ server }) => server))].sort()
  const laneSpacing = laneWidth * Math.min(1, maxFullWidthLanes / servers.length)
  const getLaneX = (server: string): number => numberWidth + (servers.indexOf(server) + 0.5) * laneSpacing
  const timeEnd = numberWidth + servers.length * laneSpacing + timeWidth
  const labelX = timeEnd + 12
  const labelWidth = Math.max(80, width - labelX - 6)
  const severityColor = severityColors[severity]

  let bottom = headerHeight
  const rows = witness.map((event): Row => {
    const lines = wrapText(event.label[language], labelWidth)
    const top = bottom
    const height = (lines.length + (event.place ? 1 : 0)) * lineHeight + 2 * rowPadding
    bottom += height
    return { event, lines, top, height, x: getLaneX(event.server), y: top + rowPadding + lineHeight / 2 }
  })

  const renderLane = (server: string): Html => {
    const x = getLaneX(server)
    return html`<path d="M${x} 20V${bottom}" stroke="${borderColor}" />
      <rect x="${x - 12}" y="1" width="24" height="19" rx="5" fill="${backgroundColor}" stroke="${borderColor}" />
      <text x="${x}" y="14.5" text-anchor="middle" font-size="11" font-weight="600"
        >${[...server].slice(0, maxLaneNameLength)}</text
      >`
  }

  const renderLabels = ({ event, lines, top, height, y }: Row, index: number): Html => {
    const isLast = index === rows.length - 1
    const baseline = y + 4.3
    const sourceLocation = event.place && wrapText(event.place.split('.').slice(-2).join('.'), labelWidth)[0]
    return html`${isLast && html`<rect y="${top}" width="${width}" height="${height}" rx="6" fill="${severityColor}" opacity=".09" />`}
      <text x="13" y="${baseline}" text-anchor="middle" font-size="11" font-weight="600" fill="${severityColor}"
        >${index + 1}</text
      >
      <text x="${timeEnd}" y="${baseline}" text-anchor="end" fill="${mutedColor}"
        >${formatTimeLabel(event.at)[language]}</text
      >
      ${lines.map((line, row) => html`<text x="${labelX}" y="${baseline + row * lineHeight}">${line}</text>`)}
      ${sourceLocation && html`<text x="${labelX}" y="${baseline + lines.length * lineHeight}" font-size="11" fill="${mutedColor}">${sourceLocation}</text>`}`
  }

  const renderMarker = ({ event, x, y }: Row): Html => {
    const { color, shape } = markerStyles[event.kind]
    return html`<g transform="translate(${x} ${y})">
      <circle r="9.5" fill="${backgroundColor}" stroke="${color}" />
      <path d="M0 0${shape}" fill="${color}" transform="scale(.88)" />
    </g>`
  }

  const accessibleLabels = witness.map(({ server, at: timestamp, label }) =>
    [formatServerName(server), formatTimeLabel(timestamp), label].map((part) => part[language]).join(', '),
  )
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    viewBox="0 0 ${width} ${bottom}"
    width="${width}"
    height="${bottom}"
    role="img"
    aria-label="${messages.witness[language]}: ${accessibleLabels.join('; ')}"
    font-size="${fontSize}"
    fill="${textColor}"
  >
    ${rows.map(renderLabels)} ${servers.map(renderLane)}
    <path d="${buildConnectorPath(rows)}" fill="none" stroke="${severityColor}" stroke-width="1.8" />
    ${rows.map(renderMarker)}
  </svg>`
}
