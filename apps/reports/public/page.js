import './archive.js'
import { markOutOfDate, showReports } from './cards.js'
import './order-form.js'

/** The service sends an event every second, so this much silence means that it is frozen or cut off. */
const SILENCE = 3000
const RETRY = 500

const connection = document.querySelector('#connection')

function showLive(reports) {
  showReports(reports)
  if (connection.classList.contains('live')) return
  connection.classList.add('live')
  connection.textContent = 'Live'
}

function showTrouble(text) {
  markOutOfDate()
  connection.classList.remove('live')
  if (connection.textContent !== text) connection.textContent = text
}

/** EventSource gives up after a proxy's error page, and never notices silence, so this reconnects by itself. */
function subscribe() {
  const events = new EventSource('events')
  let silence

  function reconnect() {
    clearTimeout(silence)
    events.close()
    showTrouble('Reconnecting…')
    setTimeout(subscribe, RETRY)
  }

  function expectMore() {
    clearTimeout(silence)
    silence = setTimeout(reconnect, SILENCE)
  }

  events.addEventListener('message', ({ data }) => {
    expectMore()
    showLive(JSON.parse(data))
  })
  events.addEventListener('outage', () => {
    expectMore()
    showTrouble('No database')
  })
  events.addEventListener('error', reconnect)
  expectMore()
}

subscribe()
