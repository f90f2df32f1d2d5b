import assert from "node:assert/strict";
import { report } from "./report.mjs";
import { load, scoped, startKalahServer } from "./servers.mjs";

/** Kills the server, and checks that each room comes back at the last step that its players saw. */
async function assertNothingLost(server, confirmed) {
  await server.restart({ rateLimits: false });
  const auditor = await server.connect();
  for (const { room, step } of confirmed) {
    await auditor.call("watch", { room });
    assert.equal((await auditor.state(room)).step, step, `the step of ${room}`);
    await auditor.call("leave", { room });
  }
}

export function soak({ seconds = 600 }) {
  return scoped(async (scope) => {
    // All 2,000 players share one address, and their rematches add far more than a school's would.
    const server = await startKalahServer(scope, { rateLimits: true, args: ["--storage-rate", "4194304,262144"] });
    const sizes = { games: 1000, "interval-ms": 1000, rogues: 20, seconds, "time-limit": seconds + 120 };
    const run = await load(server, "paced", sizes);
    const metrics = await server.get("/metrics");
    report("moves", [run.players.count]);
    for (const figure of ["p50", "p99", "max"]) report(`${figure} ms to the opponent`, [run.players[`${figure}_ms`]]);
    report("% of a core", [run.cpu_percent]);
    console.log(`  MiB resident, tenth by tenth: ${run.resident_kib.map((kib) => (kib / 1024).toFixed(1)).join(" ")}`);
    console.log(`  Visits by rogues: ${JSON.stringify(run.rogue_visits)}`);
    for (const line of metrics.text.match(/^kalah_sockets_refused_total.*/gm)) console.log(`  ${line}`);
    await assertNothingLost(server, run.confirmed);
    console.log(`  After SIGKILL, all ${run.confirmed.length} rooms are at the last step that their players saw.`);
  });
}
