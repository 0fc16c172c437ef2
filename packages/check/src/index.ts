export { checkShutdown, compareShutdown } from './check.js'
export { formatTable } from './table.js'
export type * from './types.js'
