// The reports that have ended, however old, a page at a time.
import { newCard } from './cards.js'
import { ask, tell } from './service.js'

const archive = document.querySelector('details')
const list = archive.querySelector('ol')
const more = archive.querySelector('button')

/** Shows the page that follows these cards. */
async function showAfter(cards) {
  const before = cards.at(-1)?.dataset.id
  try {
    const page = await ask(before ? `reports?${new URLSearchParams({ before })}` : 'reports')
    list.replaceChildren(...cards, ...page.reports.map(newCard))
    list.dataset.loaded = ''
    more.hidden = !page.more
  } catch ({ message }) {
    tell(message)
  }
}

archive.addEventListener('toggle', () => archive.open && showAfter([]))
more.addEventListener('click', () => showAfter([...list.children]))
