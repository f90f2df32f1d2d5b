import { useState } from 'preact/hooks';
import { stored } from './storage';

/** State that outlives a reload of this tab. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const memory = stored<T>(name, 'session');
  const [value, setValue] = useState(() => memory.get() ?? initial);
  const keep = (next: T) => {
    memory.set(next);
    setValue(next);
  };
  return [value, keep];
}
