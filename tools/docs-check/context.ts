// What a fragment in the docs may use without declaring it. A snippet's own declarations come first.
import type { Server } from 'node:http'
import type * as core from '@shutdown/core'
import type * as durable from '@shutdown/tasks'
import type { Queue } from 'bull'
import type { ConnectionOptions, Worker } from 'bullmq'
import type { Express } from 'express'
import type { FastifyInstance } from 'fastify'
import type Koa from 'koa'
import type { Mongoose } from 'mongoose'
import type { Pool } from 'pg'
import './context-tasks.js'
import '@shutdown/express'
import '@shutdown/fastify'
import '@shutdown/koa'

declare global {
  interface Apps {
    express: Express
    koa: Koa
    fastify: FastifyInstance
  }

  const app: Express
  const server: Server
  const shutdown: core.Shutdown
  const pool: Pool
  const mongoose: Mongoose

  const worker: Worker
  const queue: Queue
  const connection: ConnectionOptions
  const url: string
  const endpoints: string
  const namespace: string
  const consumerGroup: string
  const subscriptions: Map<string, string>

  type Task = durable.Task
  const tasks: durable.Tasks
  const report: durable.TaskKind<{ month: string }, { page: number }, { pages: number }>

  // The reader's own code.
  class AppModule {}
  const month: string
  const record: { id: number }
  function deliver(payload: unknown): Promise<void>
  function deregister(): Promise<void>
  function render(month: string, page: number, signal: AbortSignal): Promise<void>
  function resize(image: unknown): Promise<void>
  function send(email: unknown, options: { signal?: AbortSignal }): Promise<void>
  function ship(order: Buffer, options: { signal: AbortSignal }): Promise<void>
  function run(input: { month: string }): Promise<void>
}
