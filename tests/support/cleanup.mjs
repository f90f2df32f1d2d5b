import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const stacks = new WeakMap();

async function unwind(stack) {
  const failures = [];
  while (stack.length > 0) {
    try {
      await stack.pop()();
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length === 1) throw failures[0];
  if (failures.length > 1) throw new AggregateError(failures, failures.map(({ message }) => message).join("\n"));
}

/** Unlike `t.after`, runs the newest action first and goes on after one that fails. */
export function onCleanup(t, action) {
  if (!stacks.has(t)) {
    stacks.set(t, []);
    t.after(() => unwind(stacks.get(t)));
  }
  stacks.get(t).push(action);
}

export function temporaryDirectory(t) {
  const directory = mkdtempSync(join(tmpdir(), "kalah-test-"));
  onCleanup(t, () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
