import { startPostgres } from "../end-to-end/cluster-support.mjs";
import { startServer } from "../support/index.mjs";
import { report } from "./report.mjs";
import { load, scoped } from "./servers.mjs";

/** What `load` takes: a game's players go to different nodes, and the CPU counted is that of `pids`. */
function asOneServer(nodes, [pid, ...pids]) {
  const flags = [
    ...nodes.slice(1).flatMap(({ url }) => ["--url", url]),
    ...pids.flatMap((each) => ["--pid", String(each)]),
  ];
  return { url: nodes[0].url, process: { pid }, flags };
}

async function measureRound(scope, seconds) {
  const postgres = await startPostgres(scope);
  const nodes = await Promise.all([0, 1, 2].map(() => startServer(scope, { database: postgres.url })));
  const sessions = await postgres.sql(
    "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid() AND backend_type <> 'autovacuum worker'",
  );
  const meteringDatabase = asOneServer(nodes, sessions.trim().split("\n"));
  const meteringNodes = asOneServer(
    nodes,
    nodes.map(({ process }) => process.pid),
  );
  return {
    paced: await load(meteringDatabase, "paced", { games: 2000, "interval-ms": 2000, seconds }),
    database: await load(meteringDatabase, "games", { total: 1000 }),
    nodes: await load(meteringNodes, "games", { total: 1000 }),
  };
}

export async function measureCluster({ rounds, seconds = 20 }) {
  const runs = [];
  for (let round = 0; round < rounds; round++) runs.push(await scoped((scope) => measureRound(scope, seconds)));
  const figures = {
    "paced: moves a second": ({ paced }) => paced.moves_per_second,
    "paced: p50 ms to the opponent": ({ paced }) => paced.players.p50_ms,
    "paced: p99 ms to the opponent": ({ paced }) => paced.players.p99_ms,
    "paced: % of a core in PostgreSQL": ({ paced }) => paced.cpu_percent,
    "flat out: moves a second": ({ database }) => database.moves_per_second,
    "flat out: CPU µs a move in PostgreSQL": ({ database }) => database.cpu_us_per_move,
    "flat out: CPU µs a move in all nodes": ({ nodes }) => nodes.cpu_us_per_move,
  };
  for (const [label, figure] of Object.entries(figures)) report(label, runs.map(figure));
}
