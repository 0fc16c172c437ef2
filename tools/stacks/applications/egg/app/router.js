import { work } from '../../../services/work.js'

export default ({ router }) =>
  router.get('/slow', async (context) => {
    context.body = await work('request')
  })
