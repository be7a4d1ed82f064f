import { createState, type State } from './state';

/** True once the browser has refused to store something; the page then warns that a reload will forget it. */
export const storageFailed = createState(false);

export function readStorage(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function writeStorage(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    storageFailed.set(true);
  }
}

/** A state that survives a reload and is shared by the browser's tabs. */
export function createStoredState<Value>(key: string, initial: Value): State<Value> {
  const read = (): Value => {
    try {
      return (JSON.parse(readStorage(key) ?? 'null') as Value | null) ?? initial;
    } catch {
      return initial;
    }
  };
  const state = createState(read());
  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) state.set(read());
  });
  return {
    ...state,
    set(value) {
      writeStorage(key, JSON.stringify(value));
      state.set(value);
    },
  };
}
