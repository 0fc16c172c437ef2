import { work } from '../../../../../services/work.js'

export const GET = async () => new Response(await work('request'))
