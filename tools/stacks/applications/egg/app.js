import cluster from 'node:cluster'
import { cleanUp } from '../../services/work.js'

export default class Boot {
  beforeClose() {
    return cleanUp(`worker ${cluster.worker.id}`)
  }
}
