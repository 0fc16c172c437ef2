import { setTimeout as sleep } from 'node:timers/promises'
import type { BatchResultErrorEntry } from '@aws-sdk/client-sqs'

export interface BatchReply {
  Successful?: { Id: string | undefined }[] | undefined
  Failed?: BatchResultErrorEntry[] | undefined
}

/** For every call of SQS. */
export const LARGEST_BATCH = 10
/** As many as the SDK gives a whole call. */
const TRIES = 3
const PAUSE = 50

/** Gathers the entries of one turn of the loop into calls of a batch action. */
export class Batches<Entry extends object> {
  readonly #send: (entries: (Entry & { Id: string })[]) => Promise<BatchReply>
  #open: { entries: (Entry & { Id: string })[]; reply: Promise<BatchReply> } | undefined

  constructor(send: (entries: (Entry & { Id: string })[]) => Promise<BatchReply>) {
    this.#send = send
  }

  /** A call succeeds even if its entries fail, so the SDK neither throws nor tries again for them. */
  async add(entry: Entry): Promise<void> {
    for (let tries = 1; ; tries++) {
      const { entries, reply } = this.#withRoom()
      const Id = String(entries.length)
      entries.push({ ...entry, Id })
      const { Successful, Failed } = await reply
      if (Successful?.some((each) => each.Id === Id)) return
      const failure = Failed?.find((each) => each.Id === Id)
      if (failure?.SenderFault || tries === TRIES) {
        const { Code = 'Error', Message = 'SQS gave no reason' } = failure ?? {}
        throw Object.assign(new Error(Message), { name: Code })
      }
      await sleep(PAUSE * tries)
    }
  }

  #withRoom(): { entries: (Entry & { Id: string })[]; reply: Promise<BatchReply> } {
    if (this.#open && this.#open.entries.length < LARGEST_BATCH) return this.#open
    const entries: (Entry & { Id: string })[] = []
    const reply = new Promise((resolve) => setImmediate(resolve)).then(() => {
      if (this.#open?.entries === entries) this.#open = undefined
      return this.#send(entries)
    })
    this.#open = { entries, reply }
    return this.#open
  }
}
