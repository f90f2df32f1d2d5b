// What a move costs, on new connections and on kept ones.
import { readFileSync } from "node:fs";
import { startProcess } from "../support/index.mjs";
import { compare, report } from "./report.mjs";
import { interleave, load, loadArguments, scoped, startKalahServer } from "./servers.mjs";

const measured = { games: 500, total: 1500 };
/** Lets the peers' compiler see everything that it will be timed on. */
const warmUp = { games: 250, total: 500 };

/** Each peer takes turns with kalah-server alone, since a machine's speed changes least between neighbouring runs. */
async function compareCpu(scenario, { rounds }) {
  for (const peer of ["ws", "colyseus"]) {
    const results = await interleave(["kalah", peer], rounds, async (server) => {
      await load(server, scenario, warmUp);
      return load(server, scenario, measured);
    });
    compare("CPU µs a move", results, (run) => run.cpu_us_per_move);
    compare("moves a second", results, (run) => run.moves_per_second);
  }
}

export const games = (sizes) => compareCpu("games", sizes);
export const kept = (sizes) => compareCpu("kept", sizes);

/** Sockets are written with `send`, which this count leaves out. */
const bytesWrittenToFiles = (pid) => Number(readFileSync(`/proc/${pid}/io`, "utf8").match(/^wchar: (\d+)$/m)[1]);

/** Reads the statistics that jemalloc prints on exit: its requests of both sizes, in all threads. */
function allocationsIn(log) {
  const counts = [...log.matchAll(/"(?:small|large)":\{[^}]*"nrequests":(\d+)/g)].map(([, count]) => Number(count));
  if (counts.length !== 2) throw new Error("Counting allocations needs a server that was built with jemalloc.");
  return counts[0] + counts[1];
}

async function countOnce(scope, scenario) {
  const server = await startKalahServer(scope, { env: { MALLOC_CONF: "stats_print:true,stats_print_opts:Jgablxeh" } });
  const { pid } = server.process;
  const counting = ["stat", "-x,", "-e", "raw_syscalls:sys_enter", "-p", String(pid), "--"];
  const perf = startProcess(scope, "perf", [...counting, ...loadArguments(server, scenario, measured)]);
  const { code, stdout, stderr } = await perf.exit({ timeoutMs: 300_000 });
  const calls = stderr.match(/^(\d+),/m)?.[1];
  if (code !== 0 || !calls) throw new Error(`Counting system calls needs perf, and root.\n${perf.output}`);
  const { moves, bytes_per_move: sent } = JSON.parse(stdout);
  const written = bytesWrittenToFiles(pid);
  await server.stop();
  return {
    allocations: allocationsIn(server.log) / moves,
    "system calls": calls / moves,
    "bytes sent": sent,
    "bytes written to files": written / moves,
  };
}

export async function counts({ rounds }) {
  for (const scenario of ["games", "kept"]) {
    const runs = [];
    for (let round = 0; round < rounds; round++) runs.push(await scoped((scope) => countOnce(scope, scenario)));
    for (const name of Object.keys(runs[0])) {
      report(
        `${scenario}: ${name} a move`,
        runs.map((run) => run[name]),
      );
    }
  }
}
