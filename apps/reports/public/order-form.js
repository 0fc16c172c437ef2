import { ask, notice, tell } from './service.js'

const TRY_AGAIN = 'Try again: you will not get the report twice.'

const form = document.querySelector('form')
const button = form.querySelector('button')
const { title, pages } = form.elements
let underWay = 0

/** An order keeps its key until the service confirms it, across a reload too. With that key it makes one report. */
async function send(order) {
  const body = JSON.stringify(order)
  const item = `order ${body}`
  // crypto.randomUUID() is missing on a page that is served over plain HTTP.
  const key = sessionStorage.getItem(item) ?? crypto.getRandomValues(new Uint32Array(4)).join('-')
  sessionStorage.setItem(item, key)
  const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': key }
  const { created } = await ask('reports', { method: 'POST', headers, body })
  sessionStorage.removeItem(item)
  if (!created) tell(`“${order.title}” had arrived already. Send it again if you want a second report.`)
}

function countUnderWay(change) {
  underWay += change
  button.textContent = underWay > 0 ? 'Starting…' : 'Start report'
}

form.addEventListener('submit', async (event) => {
  event.preventDefault()
  const order = { title: title.value, pages: pages.valueAsNumber }
  tell('')
  countUnderWay(1)
  await send(order).catch(({ message }) => tell(`“${order.title}” is not confirmed. ${message} ${TRY_AGAIN}`))
  countUnderWay(-1)
})

form.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && event.repeat) event.preventDefault()
})

button.addEventListener('click', (event) => {
  if (event.detail < 2) return
  event.preventDefault()
  if (!notice.textContent) tell('A double click orders one report.')
})

const unconfirmed = Object.keys(sessionStorage).find((item) => item.startsWith('order '))
if (unconfirmed) {
  const order = JSON.parse(unconfirmed.slice('order '.length))
  title.value = order.title
  pages.value = order.pages
  tell(`“${order.title}” is not confirmed. ${TRY_AGAIN}`)
}
