/** In the first the crash is outside every scope. In the second it is the job's, which goes on until the interrupt. */
export const CRASHES = ['crashes-untraced', 'crashes-and-hangs']
