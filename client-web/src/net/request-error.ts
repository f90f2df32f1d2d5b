import { commonText } from '../wording/common';

/** A refusal from the server, or `offline` when no answer came. */
export class RequestError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const offlineError = (): RequestError => new RequestError('offline', commonText.unreachable);

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof RequestError && codes.includes(error.code);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
