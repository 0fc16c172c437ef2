import { call, LOOPBACK } from '@shutdown/testing/clients'
import type { Scene, Service, Work } from './trial.js'
import { background, graphql, grpc, request, socketIo } from './work.js'

export interface Stack extends Service {
  needs: 'preload' | 'guard' | 'adapter'
  /** The exit code or signal with which its own listener ends the process. Without one, we exit with 0. */
  ownExit?: number | string
  /** An endless stream, which the stop ends and names. */
  endless?: string
}

async function next(scene: Scene): Promise<Work> {
  await call(scene.port, '/later')
  const earlier = await background(scene, 'long after')
  return {
    'an earlier after()': earlier,
    "the request's after()": () => scene.collector.saved('after'),
    ...(await request(scene)),
  }
}

async function hono(scene: Scene): Promise<Work> {
  await call(scene.port, '/later')
  return { 'unawaited work': await background(scene, 'later'), ...(await request(scene)) }
}

async function nest(scene: Scene): Promise<Work> {
  return {
    'a BullMQ job': await background(scene, 'job'),
    'a scheduled job': await background(scene, 'scheduled'),
    ...(await request(scene)),
  }
}

async function cron(scene: Scene): Promise<Work> {
  await scene.service.waitFor('began tick 2')
  const ticks = (): string[] => scene.service.stdout.match(/(?<=began )tick \d+/g) ?? []
  return { 'the running ticks': () => ticks().every((tick) => scene.collector.saved(tick)) }
}

/** The traces of a request that was answered just before the signal, and of one that is running. */
async function traces(scene: Scene, path: string): Promise<Work> {
  await call(scene.port, '/answered')
  return {
    ...(await request(scene)),
    'its trace': () => scene.collector.has(path, '/slow'),
    'an earlier trace': () => scene.collector.has(path, '/answered'),
  }
}

async function sentry(scene: Scene): Promise<Work> {
  const reported = (): boolean => scene.collector.has('/envelope', 'The order has failed')
  return { ...(await traces(scene, '/envelope')), 'its error report': reported }
}

export const STACKS: Stack[] = [
  {
    name: 'Next.js, next start',
    needs: 'preload',
    command: ['node', 'node_modules/next/dist/bin/next', 'start', 'next', '--hostname', LOOPBACK],
    begin: next,
    ownExit: 143,
  },
  {
    name: 'Next.js, standalone',
    needs: 'preload',
    command: ['node', 'next/.next/standalone/next/server.js'],
    env: () => ({ HOSTNAME: LOOPBACK }),
    begin: next,
    ownExit: 143,
  },
  { name: 'NestJS', needs: 'adapter', command: ['node', 'nest.js'], begin: nest },
  {
    name: 'Apollo with graphql-ws',
    needs: 'preload',
    command: ['node', 'apollo.js'],
    begin: graphql,
    ownExit: 'SIGTERM',
  },
  { name: 'Hono', needs: 'preload', command: ['node', 'hono.js'], begin: hono },
  {
    name: 'grpc-js',
    needs: 'preload',
    command: ['node', 'grpc.js'],
    begin: grpc,
    endless: 'POST /Orders/Watch',
  },
  { name: 'socket.io', needs: 'preload', command: ['node', 'socket-io.js'], begin: socketIo },
  { name: 'node-cron', needs: 'guard', command: ['node', 'node-cron.js'], begin: cron },
  {
    name: 'Sentry',
    needs: 'preload',
    command: ['node', '--import', './sentry.js', 'traced.cjs'],
    env: ({ collector: { host } }) => ({ SENTRY_DSN: `http://key@${host}/1` }),
    begin: sentry,
  },
  {
    name: 'dd-trace',
    needs: 'preload',
    command: ['node', '--require', 'dd-trace/init', 'traced.cjs'],
    env: ({ collector: { host } }) => ({ DD_TRACE_AGENT_URL: `http://${host}` }),
    begin: (scene) => traces(scene, '/traces'),
  },
  {
    name: 'OpenTelemetry',
    needs: 'preload',
    command: ['node', '--require', '@opentelemetry/auto-instrumentations-node/register', 'traced.cjs'],
    env: ({ collector: { host } }) => ({ OTEL_EXPORTER_OTLP_ENDPOINT: `http://${host}` }),
    begin: (scene) => traces(scene, '/traces'),
  },
  { name: 'npm start', needs: 'preload', command: ['npm', 'start'], begin: request },
  { name: 'A cluster', needs: 'preload', command: ['node', 'cluster.js'], begin: request },
]
