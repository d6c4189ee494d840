import { useSyncExternalStore } from 'react';

interface Store<Value> {
  get: () => Value;
  set: (value: Value) => void;
  useValue: () => Value;
}

/** State that outlives any one page. Only the browser may set it: the server shares it between visitors. */
export function createStore<Value>(initial: Value): Store<Value> {
  let value = initial;
  const listeners = new Set<() => void>();
  const get = (): Value => value;
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get,
    set: (next) => {
      value = next;
      listeners.forEach((listener) => listener());
    },
    useValue: () => useSyncExternalStore(subscribe, get, () => initial),
  };
}
