// Its close() lets open sessions end, and the process then runs out by itself.
import { SMTPServer } from 'smtp-server'
import { cleanUp, HOST, PORT, ready, work } from '../services/work.js'

const server = new SMTPServer({
  authOptional: true,
  disableReverseLookup: true,
  disabledCommands: ['STARTTLS'],
  onData: (message, _, accept) => message.resume().on('end', () => work('mail').then(() => accept())),
})
server.listen(PORT, HOST, ready)

process.on('SIGTERM', () => server.close(cleanUp))
