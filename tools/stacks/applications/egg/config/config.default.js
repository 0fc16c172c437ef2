import { HOST } from '../../../services/work.js'

export default {
  keys: 'test',
  rundir: process.env.HOME,
  cluster: { listen: { hostname: HOST } },
}
