/** Tells when a key has changed, so that a game's shortcuts can share one survey of each state. */
export class KeyWatch {
  private seen: Int32Array | undefined;

  /** Whether `key` differs from that of the call before. */
  isNew(key: Int32Array): boolean {
    const { seen } = this;
    if (!seen) {
      this.seen = key.slice();
      return true;
    }
    let word = 0;
    while (word < seen.length && seen[word] === key[word]) word++;
    if (word === seen.length) return false;
    seen.set(key);
    return true;
  }
}
