import { href } from '../router';
import { connection } from './connection';

const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$|\.localhost$/.test(host);

/** The page's address for other people. One that reached us from another machine is known to work. */
export function shareOrigin(): string {
  const offered = connection.welcome?.urls[0];
  return (isLoopback(location.hostname) && offered ? offered : location.origin).replace(/\/+$/, '');
}

export const shareLink = (...segments: string[]): string => `${shareOrigin()}/${href(...segments)}`;

export const linksStayOnThisComputer = (): boolean => isLoopback(new URL(shareOrigin()).hostname);
