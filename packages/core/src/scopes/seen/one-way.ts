// Messages to which no reply comes. Their clients do listen to the socket, so only the bytes can tell. To wait for a
// reply would hold every stop up until the other end's next heartbeat.

const KINDS = [isAmqpNotice, isMysqlClose, isWebSocketFrame, isMongodbNotice, isMqttPublish, isNatsPublish]

/** Whether a write begins such a message. */
export function isOneWay(chunk: unknown): boolean {
  if (!(chunk instanceof Uint8Array)) return false
  const bytes = Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)
  return KINDS.some((isOfKind) => isOfKind(bytes))
}

/** Reads the further parts of a corked write that began with such a message, and says if a question follows it. */
export function watchForQuestion(first: unknown): (part: unknown) => boolean {
  let before = loneByte(first)
  // Only MQTT's client corks several messages together. It writes each one's type by itself, and then its length.
  if (!isQos0(before)) return () => false
  return (part) => {
    const isLength = isQos0(before)
    before = isLength ? undefined : loneByte(part)
    return before !== undefined && MQTT_QUESTIONS.includes(before & 0xf6)
  }
}

/** As class and method: Connection.TuneOk and CloseOk, Channel.CloseOk, and Basic.Publish, Ack, Reject and Nack. */
const AMQP_NOTICES = [0x0a_001f, 0x0a_0033, 0x14_0029, 0x3c_0028, 0x3c_0050, 0x3c_005a, 0x3c_0078]

/** A type, a channel, the size of the payload, the payload, and a fixed last byte. Only a method, type 1, can ask. */
function isAmqpNotice(bytes: Buffer): boolean {
  const isFrame = bytes.length >= 8 && bytes.readUInt8(0) <= 8 && bytes[7 + bytes.readUInt32BE(3)] === 0xce
  return isFrame && (bytes[0] !== 1 || (bytes.length >= 12 && AMQP_NOTICES.includes(bytes.readUInt32BE(7))))
}

/** A length of 5, a sequence number of 0, and the command that closes a prepared statement. */
function isMysqlClose(bytes: Buffer): boolean {
  return bytes.length === 9 && bytes.readUInt32LE(0) === 5 && bytes[4] === 0x19
}

/** The head of a client's frame, alone or with just its payload. */
function isWebSocketFrame(bytes: Buffer): boolean {
  // The last part of a text or binary message, compressed or not, or a pong. A client masks them all.
  const type = bytes.length >= 6 && bytes.readUInt16BE(0) & 0xbf80
  if (type !== 0x8180 && type !== 0x8280 && type !== 0x8a80) return false
  const size = bytes.readUInt8(1) & 0x7f
  if (size === 127) return bytes.length >= 14 && bytes.readUInt32BE(2) === 0
  const [head, payload] = size === 126 ? [8, bytes.readUInt16BE(2)] : [6, size]
  return bytes.length === head || bytes.length === head + payload
}

const OP_MSG = 2013
const MORE_TO_COME = 1 << 1
const EXHAUST_ALLOWED = 1 << 16

/** A write with `w: 0`, or the question of a monitor, which the server answers only when it has news. */
function isMongodbNotice(bytes: Buffer): boolean {
  const isMessage =
    bytes.length > 20 && bytes.readUInt32LE(12) === OP_MSG && bytes.readUInt32LE(0) === bytes.length
  return isMessage && (bytes.readUInt32LE(16) & (MORE_TO_COME | EXHAUST_ALLOWED)) !== 0
}

/** A publish with QoS 1 or 2, a subscribe and an unsubscribe, without the flags "retain" and "duplicate". */
const MQTT_QUESTIONS = [0x32, 0x34, 0x82, 0xa2]

function isMqttPublish(bytes: Buffer): boolean {
  return isQos0(loneByte(bytes))
}

function isQos0(type: number | undefined): boolean {
  return type === 0x30 || type === 0x31
}

function loneByte(part: unknown): number | undefined {
  return part instanceof Uint8Array && part.length === 1 ? part[0] : undefined
}

const NATS_COMMAND = /^(H?PUB|SUB|UNSUB) /

/** A ping, or a publish that names a subject for its reply. */
const NATS_QUESTION = /^(PING|PUB \S+ \S+ \d+|HPUB \S+ \S+ \d+ \d+)\r/m

/** Its client writes all commands of one tick together. */
function isNatsPublish(bytes: Buffer): boolean {
  // Most binary protocols have a length there, and are spared the conversion.
  if (bytes[1] === 0) return false
  return NATS_COMMAND.test(bytes.toString('latin1', 0, 6)) && !NATS_QUESTION.test(bytes.toString('latin1'))
}
