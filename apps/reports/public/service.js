const ANSWER_WITHIN = 5000

export const notice = document.querySelector('#notice')

/** It stays until the user's next request, so that nobody misses it. */
export function tell(text) {
  notice.textContent = text
}

/** Resolves to the JSON of the answer. Rejects with words for the user. */
export async function ask(path, options) {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(ANSWER_WITHIN) }).catch(() => {
    throw new Error('The service did not answer.')
  })
  // A proxy's error may be HTML, or JSON of any shape.
  const body = await response.json().catch(() => undefined)
  if (response.ok && body) return body
  const reason = typeof body?.error === 'string' && body.error
  throw new Error(reason ? `${reason}.` : `The service gave no usable answer (status ${response.status}).`)
}
