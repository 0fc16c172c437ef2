// Holds keep-alive connections that have each had one answer.
import { openClients } from '../clients.js'
import { input } from './io.js'

const { port, count } = input<Record<'port' | 'count', number>>()
await openClients(port, count)
console.log('all idle')
