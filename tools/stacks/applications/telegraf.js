// A bot that polls, and stops as Telegraf's guide says. The suite plays Telegram on PORT.
import { Telegraf } from 'telegraf'
import { cleanUp, HOST, PORT, ready, work } from '../services/work.js'

const bot = new Telegraf('token', { telegram: { apiRoot: `http://${HOST}:${PORT}` } })
bot.on('message', async (context) => context.reply(await work('message')))
process.once('SIGTERM', () => bot.stop('SIGTERM'))

await bot.launch(ready)
await cleanUp()
