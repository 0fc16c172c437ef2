// A Nest service, put together as its one JSON argument says.
import { createShutdown, gracefulShutdown, ShutdownModule } from '@shutdown/nest'
import { Database, parts, releaseWorkSoon } from './modules.js'
import { decorate, load } from './nest.js'

const plan = JSON.parse(process.argv[2])
const { Module, VERSION_NEUTRAL, VersioningType } = load('@nestjs/common')
const { NestFactory } = load('@nestjs/core')

const imports = plan.parts.map((name) => decorate(class Part {}, [Module(parts[name](plan))]))
if (plan.module) imports.push(ShutdownModule.forRoot(plan.module))
const root = decorate(class Root {}, [Module({ imports, providers: [Database] })])

async function create() {
  const options = { logger: ['error', 'warn'], ...plan.nest }
  if (plan.platform === 'context') return NestFactory.createApplicationContext(root, options)
  if (plan.platform === 'microservice')
    return NestFactory.createMicroservice(root, { ...options, ...plan.microservice })
  const platform = load(`@nestjs/platform-${plan.platform}`)
  const adapter = new (platform.ExpressAdapter ?? platform.FastifyAdapter)()
  if (!plan.testing) return NestFactory.create(root, adapter, options)
  const builder = load('@nestjs/testing').Test.createTestingModule({ imports: [root] })
  return (await builder.compile()).createNestApplication(adapter)
}

const app = await create()
app.enableVersioning?.({ type: VersioningType.HEADER, header: 'version', defaultVersion: VERSION_NEUTRAL })
if (plan.ws) app.useWebSocketAdapter(new (load('@nestjs/platform-ws').WsAdapter)(app))
if (plan.hooks === 'before') app.enableShutdownHooks()
if (plan.initFirst) await app.init()

const shutdown = plan.without
  ? undefined
  : await gracefulShutdown(app, plan.join ? { shutdown: createShutdown() } : plan.options)
shutdown?.drainSignal.addEventListener('abort', () => {
  console.log('draining')
  releaseWorkSoon()
})

if (plan.hooks === 'after') app.enableShutdownHooks()
if (plan.oldHandler) {
  process.on('SIGTERM', async () => {
    await app.close()
    console.log('hook old handler')
    process.exit(0)
  })
}
if (plan.closeFromWork) {
  app.getHttpAdapter().get('/close', async (_, response) => {
    const closed = app.close()
    setTimeout(() => response.send('closing'), 100)
    await closed
    process.exit(0)
  })
}
// Stands for a test's afterAll().
process.on('SIGWINCH', async () => {
  if (plan.without || plan.join) releaseWorkSoon()
  await Promise.all([app.close(), plan.without || app.close()])
  console.log(`closed: ${shutdown?.state}, ${process.listenerCount('SIGTERM')} listeners`)
})

if (plan.microservice && app.connectMicroservice) await app.connectMicroservice(plan.microservice).listen()
await app.listen?.(0, '127.0.0.1')
console.log(`listening on ${app.getHttpServer?.().address().port ?? 0}`)
