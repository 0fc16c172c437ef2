const FEWEST_DELETIONS = 256

/**
 * A Map for entries that come and go quickly. Once a Map is in V8's old generation, the tables that it has outgrown
 * keep their entries from being collected young. So this copies itself now and then, which saves most of a busy
 * runner's time in the garbage collector.
 */
export class YoungMap<Key, Value> {
  #map = new Map<Key, Value>()
  #deletions = 0

  get size(): number {
    return this.#map.size
  }

  keys(): Key[] {
    return [...this.#map.keys()]
  }

  get(key: Key): Value | undefined {
    return this.#map.get(key)
  }

  set(key: Key, value: Value): void {
    this.#map.set(key, value)
  }

  delete(key: Key): void {
    if (!this.#map.delete(key) || ++this.#deletions < FEWEST_DELETIONS + this.#map.size) return
    this.#map = new Map(this.#map)
    this.#deletions = 0
  }
}
