// Run by scripts/bench, which describes the arguments.
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { measureCluster } from "./cluster.mjs";
import { loadNames, measureFairness } from "./fairness/index.mjs";
import { counts, games, kept } from "./moves.mjs";
import { compare, report } from "./report.mjs";
import { measureReviews } from "./reviews.mjs";
import { everyServer, interleave, load } from "./servers.mjs";
import { soak } from "./soak.mjs";
import { measureBytes, measureStored } from "./stored.mjs";
import { measureTerm } from "./term.mjs";
import { measureViewers } from "./viewers.mjs";

async function audience({ rounds }) {
  const results = await interleave(everyServer, rounds, (server) => load(server, "audience", { spectators: 2000 }));
  compare("CPU µs a message", results, (run) => run.cpu_us_per_message);
}

async function idle({ rounds, seconds = 88 }) {
  const brief = { total: 10_000, seconds: 2 };
  const results = await interleave(everyServer, rounds, (server) => load(server, "idle", brief));
  compare("KiB a connection", results, (run) => run.kib_per_connection);
  await measureKalah(
    1,
    "idle",
    { total: 10_000, seconds },
    {
      "% of a core, over two rounds of pings": (run) => run.cpu_percent,
      "KiB a connection after them": (run) => run.kib_per_connection,
    },
  );
}

async function measureKalah(rounds, scenario, sizes, figures) {
  const { kalah } = await interleave(["kalah"], rounds, (server) => load(server, scenario, sizes));
  for (const [label, figure] of Object.entries(figures)) report(label, kalah.map(figure));
}

function paced({ rounds, seconds = 20 }) {
  return measureKalah(
    rounds,
    "paced",
    { games: 8000, seconds },
    {
      "moves a second": (run) => run.moves_per_second,
      "p50 ms to the opponent": (run) => run.players.p50_ms,
      "p99 ms to the opponent": (run) => run.players.p99_ms,
      "% of a core": (run) => run.cpu_percent,
      "MiB resident": (run) => run.resident_kib.at(-1) / 1024,
    },
  );
}

async function crowd({ rounds, seconds = 20 }) {
  await measureKalah(
    rounds,
    "paced",
    { spectators: 10_000, seconds },
    {
      "p99 ms in the ordinary games": (run) => run.players.p99_ms,
      "slowest ms in the watched game": (run) => run.watched_players.max_ms,
      "% of a core": (run) => run.cpu_percent,
      "CPU µs an arrival, of 10,000": (run) => run.arrivals_cpu_us / 10_000,
    },
  );
  const fewer = { "CPU µs an arrival, of 2,500": (run) => run.arrivals_cpu_us / 2500 };
  await measureKalah(rounds, "paced", { spectators: 2500, seconds: 1 }, fewer);
}

async function computers({ rounds, seconds = 10 }) {
  await measureKalah(rounds, "paced", { seconds }, { "p99 ms in 500 games alone": (run) => run.players.p99_ms });
  await measureKalah(
    rounds,
    "paced",
    { computers: 100, seconds },
    {
      "p99 ms beside 100 computer games": (run) => run.players.p99_ms,
      "the computer's moves a second": (run) => run.searches_per_second,
      "% of a core": (run) => run.cpu_percent,
    },
  );
}

function classes({ rounds }) {
  return measureKalah(rounds, "classes", { total: 50 }, { "ms until the last board": (run) => run.boards.max_ms });
}

const usual = {
  games,
  kept,
  audience,
  idle,
  paced,
  crowd,
  computers,
  classes,
  term: measureTerm,
  viewers: measureViewers,
  bytes: measureBytes,
  reviews: measureReviews,
};
const all = { ...usual, counts, stored: measureStored, soak, cluster: measureCluster, fairness: measureFairness };
/** A ratio to a peer needs more rounds to settle, and a count fewer. */
const usualRounds = { games: 21, kept: 21, counts: 3 };

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string" }, seconds: { type: "string" }, load: { type: "string" } },
  allowPositionals: true,
});
const { load: chosenLoad, ...numbers } = values;
const sizes = Object.fromEntries(Object.entries(numbers).map(([name, text]) => [name, Number(text)]));
const names = positionals.length > 0 ? positionals : Object.keys(usual);
if (
  !names.every((name) => Object.hasOwn(all, name)) ||
  !Object.values(sizes).every((n) => Number.isInteger(n) && n > 0)
) {
  console.error(`Choose from ${Object.keys(all).join(", ")}. --rounds and --seconds take a whole number above 0.`);
  process.exit(2);
}
if (chosenLoad !== undefined && !(names.includes("fairness") && loadNames.includes(chosenLoad))) {
  console.error(`--load goes with fairness, and takes one of ${loadNames.join(", ")}.`);
  process.exit(2);
}

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node.js ${process.version}`,
);
for (const name of names) {
  console.log(`\n${name}`);
  await all[name]({ rounds: usualRounds[name] ?? 5, ...sizes, load: chosenLoad });
}
