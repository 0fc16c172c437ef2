export { setTimeout as default } from 'node:timers/promises'
