import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { onCleanup, programPath, repositoryRoot, startProcess, startServer } from "../support/index.mjs";

/** Runs `work` with a stand-in for a test, so that the tests' helpers clean up after it. */
export async function scoped(work) {
  const endings = [];
  try {
    return await work({ after: (ending) => endings.push(ending) });
  } finally {
    for (const ending of endings) await ending();
  }
}

/** The database lies in the build tree, because /tmp may be in memory, where a durable commit costs nothing. */
export function startKalahServer(scope, options = {}) {
  const folder = process.env.KALAH_BENCH_DIR ?? join(dirname(programPath("kalah-server")), "..");
  const directory = mkdtempSync(join(folder, "bench-"));
  onCleanup(scope, () => rmSync(directory, { recursive: true }));
  return startServer(scope, { database: join(directory, "kalah.db"), ...options });
}

async function startPeer(scope, name) {
  const script = join(repositoryRoot, "tests/bench/peers", `${name}.mjs`);
  const peer = startProcess(scope, process.execPath, [script], { env: { NODE_ENV: "production" } });
  const [, url] = await peer.waitFor(/Listening on (\S+)\n/);
  return { url, process: peer, flags: name === "colyseus" ? ["--colyseus"] : [] };
}

export function loadArguments(server, scenario, sizes) {
  const flags = Object.entries({ url: server.url, pid: server.process.pid, ...sizes });
  const options = flags.flatMap(([name, value]) => [`--${name}`, String(value)]);
  return [programPath("kalah-load"), scenario, ...options, ...(server.flags ?? [])];
}

/** Runs a scenario of the load generator, and gives its figures. */
export async function load(server, scenario, sizes) {
  const [program, ...args] = loadArguments(server, scenario, sizes);
  const { stdout } = await promisify(execFile)(program, args);
  return JSON.parse(stdout);
}

export const everyServer = ["kalah", "ws", "colyseus"];

/**
 * Measures each named server, freshly started, in turn for every round. Gives each one's list of results. Every other
 * round goes backwards, so that a machine that is speeding up or slowing down favours none.
 */
export async function interleave(names, rounds, measure) {
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) {
      const start = (scope) => (name === "kalah" ? startKalahServer(scope) : startPeer(scope, name));
      results[name].push(await scoped(async (scope) => measure(await start(scope))));
    }
  }
  return results;
}

/** The time that all of the process's threads have spent on a CPU. */
export function cpuMicroseconds(pid) {
  const nanoseconds = (task) => Number(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8").split(" ")[0]);
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + nanoseconds(task), 0) / 1000;
}
