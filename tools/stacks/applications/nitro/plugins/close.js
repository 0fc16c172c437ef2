import { cleanUp } from '../../../services/work.js'

export default ({ hooks }) => hooks.hook('close', () => cleanUp())
