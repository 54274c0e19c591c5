/** Carries things that happen, which unlike state are heard once and render nothing. */
export class Channel<T = void> {
  readonly #listeners = new Set<(value: T) => void>();

  /** Returns the way to stop. */
  listen(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(value: T): void {
    for (const listener of this.#listeners) listener(value);
  }
}
