// Cards are changed in place, and only where they differ, since a replaced text loses the user's selection.
import { ask, tell } from './service.js'

const ENDED = ['done', 'failed', 'cancelled']

const list = document.querySelector('ol')
const template = document.querySelector('template').content.firstElementChild

/** By id, each with the report that it shows. */
const cards = new Map()

export function showReports(reports) {
  const ids = new Set(reports.map(({ id }) => id))
  for (const [id, { item }] of cards) {
    if (ids.has(id)) continue
    item.remove()
    cards.delete(id)
  }

  list.dataset.loaded = ''
  let next = list.firstElementChild
  for (const report of reports) {
    const item = cards.get(report.id)?.item ?? newCard(report)
    cards.set(report.id, { item, report })
    fill(item, report)
    if (item === next) next = item.nextElementSibling
    else list.insertBefore(item, next)
  }
}

/** Without news, only the status of a report that has ended is still known. */
export function markOutOfDate() {
  for (const { item, report } of cards.values()) {
    if (!ENDED.includes(report.status)) showStatus(item, 'unknown')
  }
}

export function newCard(report) {
  const item = template.cloneNode(true)
  item.dataset.id = report.id
  item.querySelector('button').addEventListener('click', () => cancel(report))
  fill(item, report)
  return item
}

async function cancel({ id, title }) {
  tell('')
  await ask(`reports/${encodeURIComponent(id)}/cancel`, { method: 'POST' }).catch(({ message }) =>
    tell(`Could not cancel “${title}”. ${message}`),
  )
}

function fill(item, report) {
  item.querySelector('button').hidden = ENDED.includes(report.status)
  showStatus(item, report.stalled ? 'stalled' : report.status)
  setText(item, '.title', report.title)
  setText(item, '.page', String(report.page))
  setText(item, '.rest', describe(report))
  Object.assign(item.querySelector('progress'), {
    max: report.pages,
    value: report.page,
    ariaLabel: report.title,
  })
}

function describe({ pages, attempt, result, error }) {
  const parts = [`of ${pages} ${pages === 1 ? 'page' : 'pages'}`]
  if (attempt > 1) parts.push(attempt === 2 ? 'resumed once' : `resumed ${attempt - 1} times`)
  if (result) parts.push(`total ${result.total.toLocaleString('en')}`)
  if (error) parts.push(error)
  return parts.join(' · ')
}

function showStatus(item, status) {
  item.dataset.status = status
  setText(item, '.status', status)
}

function setText(item, selector, text) {
  const element = item.querySelector(selector)
  if (element.textContent !== text) element.textContent = text
}
