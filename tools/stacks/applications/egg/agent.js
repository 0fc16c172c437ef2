import { cleanUp } from '../../services/work.js'

export default class Boot {
  beforeClose() {
    return cleanUp('agent')
  }
}
