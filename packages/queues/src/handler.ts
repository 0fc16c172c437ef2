import type { Delivery } from './delivery.js'
import type { Inbox } from './inbox.js'

/** Returning acknowledges the message, and throwing has it delivered again. `signal` aborts when it is taken away. */
export type Handler<Message> = (message: Message, signal: AbortSignal) => unknown

/** How the broker is told what a handler decided. */
export interface Replies {
  acknowledge(): Promise<void> | undefined
  retry(): Promise<void> | undefined
}

/** For a client that leaves it to us to call the handler and to settle the message. It never rejects. */
export async function handle(
  inbox: Inbox,
  delivery: Delivery,
  handler: (signal: AbortSignal) => unknown,
  replies: Replies,
): Promise<void> {
  const outcome = await delivery.attempt((scope) => handler(scope.signal))
  if (!outcome) return
  const { message } = delivery
  // Core has logged the error of a crash.
  if (outcome.failed)
    inbox.shutdown.log.error(`${message.name()} failed`, outcome.crashed ? undefined : outcome.error)
  const lose = (error: unknown): void =>
    inbox.lose(message.name(), outcome.failed ? 'returned for a retry' : 'acknowledged', error)
  const sending = delivery.settle(() => {
    if (delivery.answered) return undefined
    try {
      return (outcome.failed ? replies.retry() : replies.acknowledge())?.catch(lose)
    } catch (error) {
      return lose(error)
    }
  })
  if (sending) await sending
}

/** One second after the first failure, and twice as long after each further one. */
export function retryDelay(failures: number, longest: number): number {
  return Math.min(1000 * 2 ** (failures - 1), longest)
}
