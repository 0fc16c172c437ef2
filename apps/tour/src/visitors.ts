// The users whom the stop of the first act catches in the middle of something.
import { readFile } from 'node:fs/promises'
import type { IncomingMessage } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Finding } from '@shutdown/check'
import { call, open, openWebSocket } from '@shutdown/testing/clients'

interface Site {
  port: number
  journal: string
}

/** Says how a visit ended. It is called once the service has exited. */
export type Verdict = () => Promise<Finding>

/** Resolves once its visit has begun. */
type Visitor = (site: Site) => Promise<Verdict>

const MEGABYTE = 1024 * 1024
const DOWNLOAD_SIZE = 32 * MEGABYTE
const TOKENS = 20
const GUESTS = 7

const slowDownload: Visitor = async ({ port }) => {
  const received = readAfter(1000, await open(port, `/download?bytes=${DOWNLOAD_SIZE}`))
  return async () => {
    const { length } = await received
    const text = `${(length / MEGABYTE).toFixed(1)} of ${DOWNLOAD_SIZE / MEGABYTE} MB`
    return { name: 'A slow download', ok: length === DOWNLOAD_SIZE, text }
  }
}

const webSocket: Visitor = async ({ port }) => {
  const { closeCode } = await openWebSocket(port)
  return async () => {
    const code = await closeCode
    return { name: 'A WebSocket', ok: code === 1001, text: `close code ${code}` }
  }
}

const tokenStream: Visitor = async ({ port }) => {
  const headers = { accept: 'text/event-stream' }
  const received = readAfter(0, await open(port, `/answer?tokens=${TOKENS}`, { headers }))
  return async () => {
    const tokens = String(await received).match(/^data:/gm)?.length ?? 0
    return { name: 'A token stream', ok: tokens === TOKENS, text: `${tokens} of ${TOKENS} tokens` }
  }
}

const unawaitedWork: Visitor = async ({ port, journal }) => {
  await call(port, '/sign-ups', { method: 'POST' })
  return async () => {
    const ok = (await readFile(journal, 'utf8')).includes('welcome mail')
    return { name: 'Work that nobody awaits', ok, text: ok ? 'saved' : 'lost' }
  }
}

const queuedWork: Visitor = async ({ port, journal }) => {
  await call(port, `/invitations?guests=${GUESTS}`, { method: 'POST' })
  return async () => {
    const sent = (await readFile(journal, 'utf8')).match(/^invitation/gm)?.length ?? 0
    return { name: 'Mails waiting in p-queue', ok: sent === GUESTS, text: `${sent} of ${GUESTS} sent` }
  }
}

export const VISITORS: readonly Visitor[] = [slowDownload, webSocket, tokenStream, unawaitedWork, queuedWork]

/** Whatever arrives of a body whose reader first stalls for `ms`. */
async function readAfter(ms: number, response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = []
  const closed = new Promise((resolve) => response.on('close', resolve))
  await sleep(ms)
  response.on('data', (chunk: Buffer) => chunks.push(chunk))
  await closed
  return Buffer.concat(chunks)
}
