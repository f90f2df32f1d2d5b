// Routes live in the fragment, so that codes and secrets reach no server log and no link preview.
import { useEffect } from 'preact/hooks';
import { Observable, useObserved } from './observable';
import { commonText } from './wording/common';

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Chat apps tend to take the punctuation after a link for part of it. */
export function routeOf(fragment: string): string[] {
  return fragment
    .replace(/^#|[.,;:!?)\]>"']+$/g, '')
    .split('/')
    .filter(Boolean)
    .map(decoded);
}

const route = new Observable(routeOf(location.hash));
addEventListener('hashchange', () => (route.value = routeOf(location.hash)));

export const useRoute = (): string[] => useObserved(route);

export const href = (...segments: string[]): string => `#/${segments.map(encodeURIComponent).join('/')}`;

export function go(...segments: string[]): void {
  location.hash = href(...segments);
}

/** Leaves no trace of the present address in the address bar or behind the back button. */
export function redirect(...segments: string[]): void {
  history.replaceState(null, '', href(...segments));
  route.value = segments;
}

/** Null leaves the title to another component. */
export function useTitle(title: string | null): void {
  useEffect(() => {
    if (title === null) return undefined;
    const before = document.title;
    const mine = commonText.tabTitle(title);
    document.title = mine;
    return () => {
      if (document.title === mine) document.title = before;
    };
  }, [title]);
}
