import { cleanUp } from '../../../services/work.js'

process.on('sveltekit:shutdown', () => cleanUp())
