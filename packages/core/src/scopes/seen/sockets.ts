// Client sockets, which is how every database, cache and mail driver is seen without knowing any of them.
import type { Socket } from 'node:net'
import { serverOf } from '../../internals.js'
import type { Method } from '../../shadow.js'
import { Conversation } from './conversation.js'

const conversations = new WeakMap<Socket, Conversation>()

export function seeSockets(): () => void {
  const { prototype } = process.getBuiltinModule('node:net').Socket
  const undos = [
    before(prototype, 'write', (socket, chunk) => conversationOn(socket)?.onWrite(chunk)),
    before(prototype, 'connect', (socket) => conversationOn(socket)?.onConnect()),
  ]
  return () => {
    for (const undo of undos) undo()
  }
}

/** No channel tells of a write, and a pool's sockets may be older than we are. So this hook is on the prototype. */
function before(
  prototype: Socket,
  name: 'write' | 'connect',
  see: (socket: Socket, first: unknown) => void,
): () => void {
  const original = prototype[name] as Method
  function seeing(this: Socket, ...args: unknown[]): unknown {
    see(this, args[0])
    return original.apply(this, args)
  }
  Reflect.set(prototype, name, seeing)
  return () => prototype[name] === seeing && Reflect.set(prototype, name, original)
}

function conversationOn(socket: Socket): Conversation | undefined {
  if (serverOf(socket)) return undefined
  const known = conversations.get(socket)
  // Of the sockets that no server has accepted, only standard input and output have an `fd`.
  if (known || 'fd' in socket) return known
  return conversations.set(socket, new Conversation(socket)).get(socket)
}
