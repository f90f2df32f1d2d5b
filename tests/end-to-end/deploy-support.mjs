import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { repositoryRoot, startKalah, startProcess } from "../support/index.mjs";

export const projectFile = (path) => readFileSync(join(repositoryRoot, path), "utf8");

/** Runs a program that must succeed, and gives its standard output. */
export async function outputOf(t, command, args, options) {
  const { code, stdout, stderr } = await startProcess(t, command, args, options).exit({ timeoutMs: 180_000 });
  assert.equal(code, 0, `${command} ${args.join(" ")} printed:\n${stdout}${stderr}`);
  return stdout;
}

/** For a program that cannot be asked to choose one. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Two real `kalah` processes, given these arguments, play a whole game. Gives the final state that both saw. */
export async function playInTerminals(t, args) {
  const joinedOf = (kalah) => kalah.waitFor(({ messages }) => messages.find(({ type }) => type === "joined"));
  const stateOf = (kalah, condition) =>
    kalah.waitFor(({ messages }) => messages.find((message) => message.type === "state" && condition(message)));

  const ada = startKalah(t, ["new", "--name", "Ada", "--json", ...args]);
  const { invite, seat } = await joinedOf(ada);
  const kofi = startKalah(t, ["join", invite, "--name", "Kofi", "--json", ...args]);
  const seenByBoth = async (condition) => {
    const [first, second] = await Promise.all([stateOf(ada, condition), stateOf(kofi, condition)]);
    assert.equal(first.position, second.position);
    return first;
  };

  let state = await seenByBoth(({ status }) => status === "playing");
  while (state.status !== "over") {
    const before = state.step;
    (state.turn === seat ? ada : kofi).type(state.legal.at(-1));
    state = await seenByBoth(({ step }) => step > before);
  }
  for (const kalah of [ada, kofi]) assert.equal((await kalah.exit()).code, 0);
  return state;
}

/**
 * For a server with --max-connections-per-address 2: each visitor gets a share of their own, which a forged header does
 * not enlarge. `visit(address, headers)` connects through the proxy from that loopback address.
 */
export async function assertVisitorsToldApart(visit) {
  await visit("127.0.0.2", {});
  await visit("127.0.0.2", {});
  await assert.rejects(visit("127.0.0.2", { "x-forwarded-for": "127.0.0.9" }), /429|503|1013/);
  await visit("127.0.0.3", {});
}
