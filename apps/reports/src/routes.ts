import { type ErrorCode, type Shutdown, ShutdownError } from '@shutdown/express'
import express, { type ErrorRequestHandler, type Router } from 'express'
import { reportFeed } from './feed.js'
import { type Reports, toView } from './reports.js'

const STATUS_OF: Partial<Record<ErrorCode, number>> = {
  ERR_SHUTDOWN_INVALID_ARGUMENT: 400,
  ERR_SHUTDOWN_TASK_CONFLICT: 409,
}

const PAGE = 20

export function routes(reports: Reports, shutdown: Shutdown): Router {
  const router = express.Router()

  // Read as JSON whatever its content type, since `curl -d` calls it a form.
  router.post('/reports', express.json({ type: () => true }), async (request, response) => {
    const { title = 'Monthly sales', pages = 50 } = request.body ?? {}
    if (typeof title !== 'string' || !title.trim() || title.length > 100) {
      return response
        .status(400)
        .json({ error: 'title must be a text of 1 to 100 characters, not only spaces' })
    }
    if (!Number.isInteger(pages) || pages < 1 || pages > 10_000) {
      return response.status(400).json({ error: 'pages must be a whole number from 1 to 10000' })
    }
    // With a key, a client that got no answer can send its request again and still get one report.
    const started = await reports.start(
      { title: title.trim(), pages },
      { id: request.get('Idempotency-Key') },
    )
    return response
      .status(202)
      .location(`/reports/${encodeURIComponent(started.id)}`)
      .json(started)
  })

  router.get('/reports', async ({ query }, response) => {
    const before = query.before?.toString()
    const found = await reports.list({ status: ['done', 'failed', 'cancelled'], before, limit: PAGE + 1 })
    response.json({ reports: found.slice(0, PAGE).map(toView), more: found.length > PAGE })
  })

  router.post('/reports/:id/cancel', async ({ params: { id } }, response) => {
    await reports.cancel(id)
    const report = await reports.get(id)
    if (!report) return response.status(404).json({ error: 'No such report' })
    if (report.status !== 'cancelled') return response.status(409).json({ error: 'The report has ended' })
    return response.json(toView(report))
  })

  router.get('/reports/:id', async (request, response) => {
    const report = await reports.get(request.params.id)
    return report ? response.json(toView(report)) : response.status(404).json({ error: 'No such report' })
  })

  router.get('/events', reportFeed(reports, shutdown))

  const answerError: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, next) => {
    const status = error instanceof ShutdownError ? (STATUS_OF[error.code] ?? 503) : error.status
    if (!status) return next(error)
    // The store's own message may name a host; it is in the log.
    response.status(status).json({ error: status === 503 ? 'The database is not available' : error.message })
  }
  return router.use(answerError)
}
