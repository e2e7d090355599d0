// A study as files. The page is built as a DOM, so names from the user's data stay text.
import { parseHTML } from 'linkedom'
import { formatRows } from '../../shared/formats/table'
import { drawFigure, figuresOf } from '../../shared/study/figures'
import { STUDY_TITLES, type Study } from '../../shared/study/study'
import { notesOf, summaryInWords, tablesOf } from '../../shared/study/tables'

export const REPORT_NAME = 'report.html'

const STYLE = `
body { max-width: 860px; margin: 48px auto; padding: 0 20px; font: 15px/1.5 system-ui, sans-serif; color: #1c1e22; background: white }
h1 { margin-bottom: 8px; font-size: 28px }
h2 { margin: 40px 0 8px; font-size: 18px }
p { margin: 4px 0; overflow-wrap: anywhere }
a { margin-right: 12px; color: #1a66b0 }
figure { margin: 0; break-inside: avoid }
figcaption, .note { color: #565b64; font-size: 13px }
.optimistic { padding: 8px 12px; border-left: 3px solid #e69f00; background: #fff6e0 }
table { width: 100%; margin-bottom: 8px; border-block: 1.5px solid; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums }
th { border-bottom: 1px solid }
th, td { padding: 3px 8px; text-align: right }
th:first-child, td:first-child { text-align: left }
tbody tr:nth-child(even) { background: #f4f5f7 }
@media print { a { display: none } }`

const TIMES_NOTE =
  'Times are those of the machine that ran the study. Training is that of one model, with the features and the reduction that it shares with others.'

/** By name: the report, which holds all the others too, a CSV file for each table and an SVG file for each plot. */
export function reportFiles(study: Study): Record<string, string> {
  const { document } = parseHTML(
    '<!doctype html><html lang="en"><head><meta charset="utf-8"></head><body></body></html>',
  )
  const files: Record<string, string> = {}

  function element(tag: string, attributes: Record<string, string>, ...children: (string | Element)[]): Element {
    const made = document.createElement(tag)
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value)
    made.append(...children)
    return made
  }

  function attach(name: string, type: string, text: string): Element {
    files[name] = text
    return element('a', { download: name, href: `data:${type};charset=utf-8,${encodeURIComponent(text)}` }, name)
  }

  const figures = figuresOf(study).map((figure) => {
    const svg = drawFigure(figure, document)
    svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg')
    const link = attach(`${figure.name}.svg`, 'image/svg+xml', svg.outerHTML)
    return element(
      'figure',
      {},
      element('h2', {}, figure.title),
      svg,
      element('figcaption', {}, `${figure.caption} `, link),
    )
  })
  const tables = Object.entries(tablesOf(study)).map(([name, rows]) =>
    attach(`${name}.csv`, 'text/csv', formatRows(rows)),
  )
  const [titles, ...rows] = summaryInWords(study)
  const line = (tag: string, cells: string[]) => element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)))

  document.head.append(element('title', {}, STUDY_TITLES[study.kind]), element('style', {}, STYLE))
  document.body.append(
    element('h1', {}, STUDY_TITLES[study.kind]),
    element('p', study.optimistic ? { class: 'optimistic' } : {}, study.protocol),
    ...notesOf(study).map((note) => element('p', { class: 'note' }, note)),
    ...figures,
    element('h2', {}, 'All results'),
    element(
      'table',
      {},
      element('thead', {}, line('th', titles)),
      element('tbody', {}, ...rows.map((row) => line('td', row))),
    ),
    element('p', { class: 'note' }, TIMES_NOTE),
    element('p', { class: 'note' }, ...tables),
  )
  return { ...files, [REPORT_NAME]: document.toString() }
}
