import { setTimeout as sleep } from "node:timers/promises";

// Only a failing test waits this long, so it allows for sanitizers on a busy machine.
export const patienceMs = Number(process.env.KALAH_TEST_TIMEOUT_MS ?? 30_000);

function timedOut(what, timeoutMs) {
  return new Error(`Waited ${timeoutMs} ms for ${typeof what === "function" ? what() : what}`);
}

/** Polls `condition`, which may be async, and gives its first truthy value. `what` is a text, or a function for one. */
export async function until(condition, { what = String(condition), timeoutMs = patienceMs, everyMs = 20 } = {}) {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (performance.now() > deadline) throw timedOut(what, timeoutMs);
    await sleep(everyMs);
  }
}

/** Like `until` without polling, for an owner who knows when something has changed. */
export class Changes {
  #waiters = new Set();

  notify() {
    for (const check of [...this.#waiters]) check();
  }

  async until(condition, { what, timeoutMs = patienceMs }) {
    let check, timer;
    try {
      return await new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(timedOut(what, timeoutMs)), timeoutMs);
        check = () => {
          try {
            const value = condition();
            if (value) resolve(value);
          } catch (error) {
            reject(error);
          }
        };
        this.#waiters.add(check);
        check();
      });
    } finally {
      clearTimeout(timer);
      this.#waiters.delete(check);
    }
  }
}
