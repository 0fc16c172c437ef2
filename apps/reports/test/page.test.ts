import { join } from 'node:path'
import { available, eventually, freePort, onPath, tempFolder } from '@shutdown/testing'
import { hasPostgres, startPostgres } from '@shutdown/testing/databases'
import { type Browser, chromium } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startService } from './support.js'

const executablePath = onPath('chromium') ?? onPath('chromium-browser') ?? onPath('google-chrome')
let browser: Browser

/** A service, and a page that shows it. `restart()` starts another on the same port and database. */
async function visit(database?) {
  const folder = tempFolder()
  const env = { PORT: `${await freePort()}`, DATABASE_URL: database ?? join(folder.path, 'reports.db') }
  const page = await browser.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  const site = {
    page,
    service: await startService(env),
    button: page.locator('form button'),
    cards: page.getByRole('listitem'),
    shows: (text) => page.getByText(text, { exact: true }).first().waitFor(),
    async restart() {
      site.service = await startService(env)
    },
    async order(title, pages) {
      await page.getByLabel('Title').fill(title)
      await page.getByLabel('Pages').fill(String(pages))
      await site.button.click()
    },
    /** The titles, once a report that is ordered last has shown that the page is up to date. */
    async titles() {
      await site.service.post('{"title":"last"}')
      await site.shows('last')
      return (await page.locator('.title').allTextContents()).filter((title) => title !== 'last')
    },
    async [Symbol.asyncDispose]() {
      await page.close()
      await site.service[Symbol.asyncDispose]()
      folder[Symbol.dispose]()
      expect(errors).toEqual([])
    },
  }
  await page.goto(site.service.origin)
  await site.shows('Live')
  return site
}

describe.runIf(available(executablePath, 'Chromium', 'put `chromium` on PATH'))('the page', () => {
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
  })
  afterAll(() => browser?.close())

  test('follows a report across a restart, and says meanwhile that it has no news', async () => {
    await using site = await visit()
    await site.order('<b>Sales</b>', 20)
    await site.shows('<b>Sales</b>')
    await site.shows('running')

    expect((await site.service.stop()).code).toBe(0)
    await site.shows('Reconnecting…')
    expect(await site.page.locator('.status').textContent()).toBe('unknown')
    await site.button.click()
    await site.page.getByText('did not answer').waitFor()

    await site.restart()
    await site.shows('20 of 20 pages · resumed once · total 21,000')
    expect(await site.page.getByRole('status').textContent()).toBe('Live')
    expect(await site.page.getByRole('alert').textContent()).toContain('is not confirmed')
  })

  test('does not call a frozen service live', async () => {
    await using site = await visit()
    await site.order('Sales', 1000)
    await site.shows('running')
    site.service.signal('SIGSTOP')
    await site.shows('Reconnecting…')
    await site.shows('unknown')
    site.service.signal('SIGCONT')
    await site.shows('Live')
    await site.shows('running')
  })

  test.skipIf(!hasPostgres())(
    'says that the database is away, and still tells of the failed order once it is back',
    async () => {
      await using server = await startPostgres()
      await using site = await visit(await server.createDatabase())
      await server.crash()
      await site.shows('No database')
      await site.button.click()
      await site.page.getByText('The database is not available').waitFor()
      await server.start()
      await site.shows('Live')
      expect(await site.page.getByRole('alert').textContent()).toContain('is not confirmed')
    },
  )

  test.skipIf(!hasPostgres())('calls a report stalled while the replica that has it is frozen', async () => {
    await using server = await startPostgres()
    const DATABASE_URL = await server.createDatabase()
    await using other = await startService({ DATABASE_URL })
    await other.post('{"pages":1000}')
    await using site = await visit(DATABASE_URL)
    await site.shows('running')
    other.signal('SIGSTOP')
    await site.shows('stalled')
    other.signal('SIGKILL')
    await site.shows('running')
  })

  test('makes one report of a double click or a held Enter, and another of a second order', async () => {
    await using site = await visit()
    await site.button.dblclick({ delay: 100 })
    await site.shows('A double click orders one report.')
    await site.page.getByLabel('Title').fill('Held')
    for (let repeat = 0; repeat < 5; repeat++) {
      await site.page.keyboard.down('Enter')
      await site.shows('Start report')
    }
    await site.page.keyboard.up('Enter')
    await site.page.keyboard.press('Enter')
    await site.shows('Start report')
    expect(await site.titles()).toEqual(['Held', 'Held', 'Monthly sales'])
  })

  test('makes one report of a second try after a lost answer and a reload, and says so', async () => {
    await using site = await visit()
    await site.page.route('**/reports', (route) => route.fetch().then(() => route.abort()), { times: 1 })
    await site.order('Sales', 5)
    await site.page.getByText('did not answer').waitFor()
    await site.page.reload()
    await site.page.getByText('“Sales” is not confirmed').waitFor()
    await site.button.click()
    await site.page.getByText('had arrived already').waitFor()
    expect(await site.titles()).toEqual(['Sales'])

    await site.button.click()
    await expect
      .poll(() => site.page.getByText('Sales', { exact: true }).count(), { timeout: 10_000 })
      .toBe(2)
  })

  test("shows that it is busy, and then a proxy's error, whatever its body", async () => {
    await using site = await visit()
    for (const body of ['{"message":"upstream"}', '{"error":{}}', 'null', '<h1>Bad Gateway</h1>']) {
      const refuse = (route) => site.shows('Starting…').then(() => route.fulfill({ status: 502, body }))
      await site.page.route('**/reports', refuse, { times: 1 })
      await site.button.click()
      await site.page.getByText('status 502').waitFor()
    }
    expect(await site.titles()).toEqual([])
  })

  test('cancels a waiting report, and reaches one that has left the list', async () => {
    await using site = await visit()
    await site.service.post('{"title":"The oldest","pages":1}')
    await site.shows('done')
    for (let count = 0; count < 40; count++) {
      const { id } = await (await site.service.post('{"pages":1000}')).json()
      if (count < 24) await fetch(`${site.service.origin}/reports/${id}/cancel`, { method: 'POST' })
    }
    await site.order('Not needed', 5)
    const waiting = site.cards.filter({ hasText: 'Not needed' })
    await waiting.getByText('pending').waitFor()
    await waiting.getByRole('button', { name: 'Cancel' }).click()
    await waiting.getByText('cancelled').waitFor()
    expect(await waiting.getByRole('button').count()).toBe(0)

    const archive = site.page.locator('details')
    await archive.getByText('All that have ended').click()
    await archive.getByText('Show older ones').click()
    await archive.getByText('The oldest').waitFor()
    expect(await archive.getByRole('listitem').count()).toBe(26)
    expect(await archive.getByRole('button').count()).toBe(0)
  })

  test('keeps a report, and the selection in it, under 25 newer ones and past its end', async () => {
    await using site = await visit()
    await site.order('The long one', 25)
    await site.page.getByText('The long one').selectText()
    for (let count = 0; count < 25; count++) await site.service.post('{"pages":1}')
    await site.cards.filter({ hasText: 'The long one' }).getByText('done').waitFor()
    expect(await site.cards.count()).toBeGreaterThan(20)
    expect(await site.page.evaluate(() => String(getSelection()))).toBe('The long one')
  })

  test('refuses a title of spaces', async () => {
    await using site = await visit()
    await site.order('   ', 5)
    expect(await site.page.getByLabel('Title').evaluate((input) => input.validity.valid)).toBe(false)
    expect(await site.titles()).toEqual([])
  })

  test.for([320, 390])('has room for the title at %i px, and nothing sticks out', async (width) => {
    await using site = await visit()
    await site.page.setViewportSize({ width, height: 700 })
    await site.order('W'.repeat(100), 10_000)
    await eventually(() => site.cards.count())
    expect((await site.page.getByLabel('Title').boundingBox()).width).toBeGreaterThan(width - 60)
    expect(await site.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
  })
})
