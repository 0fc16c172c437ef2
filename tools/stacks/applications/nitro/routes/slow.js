import { eventHandler } from '#imports'
import { work } from '../../../services/work.js'

export default eventHandler(() => work('request'))
