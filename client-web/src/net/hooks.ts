import { useCallback, useEffect, useState } from 'preact/hooks';
import { useObserved } from '../observable';
import type { Welcome } from '../protocol';
import { connection, type LinkStatus } from './connection';
import { getJson } from './http';
import { messageOf } from './request-error';

export function useConnection(): { status: LinkStatus; welcome: Welcome | undefined } {
  return { status: useObserved(connection.status), welcome: connection.welcome };
}

export interface Action {
  run: (task: () => Promise<unknown>) => void;
  busy: boolean;
  error: string | null;
}

/** Runs what a button asks for, and keeps its failure to show. */
export function useAction(): Action {
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<string | null>(null);
  const run = useCallback((task: () => Promise<unknown>) => {
    setError(null);
    setRunning((count) => count + 1);
    task()
      .catch((failure: unknown) => setError(messageOf(failure)))
      .finally(() => setRunning((count) => count - 1));
  }, []);
  return { run, busy: running > 0, error };
}

export interface Fetched<T> {
  data?: T;
  error?: string;
}

/** Fetches `path` unless it is null, and again when `version` changes or the link comes back. */
export function useJson<T>(path: string | null, version: unknown = 0): Fetched<T> {
  const online = useObserved(connection.status) === 'online';
  const [fetched, setFetched] = useState<Fetched<T> & { path?: string }>({});
  useEffect(() => {
    if (path === null || !online) return undefined;
    let wanted = true;
    const keep = (outcome: Fetched<T>) => wanted && setFetched({ path, ...outcome });
    getJson<T>(path).then(
      (data) => keep({ data }),
      (failure: unknown) => keep({ error: messageOf(failure) }),
    );
    return () => {
      wanted = false;
    };
  }, [path, version, online]);
  return fetched.path === path ? fetched : {};
}

/** A count that rises every `ms` while the page is in view. Null stops it. */
export function useTicks(ms: number | null): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (ms === null) return undefined;
    const timer = setInterval(() => document.hidden || setTicks((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return ticks;
}
