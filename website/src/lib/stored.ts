type Store = 'localStorage' | 'sessionStorage';

// A browser may refuse its storage. What is kept there is a convenience, so the page goes on without it.

export function readStored<Value>(store: Store, key: string): Value | undefined {
  try {
    return (JSON.parse(window[store].getItem(key) ?? 'null') as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Null removes the entry. */
export function writeStored(store: Store, key: string, value: unknown): void {
  try {
    if (value === null) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
  } catch {
    return;
  }
}
