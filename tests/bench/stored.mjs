import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { median, report } from "./report.mjs";
import { load, scoped, startKalahServer } from "./servers.mjs";

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function medianRequestTime(server, path, token) {
  const times = [];
  for (let i = 0; i < 101; i++) {
    times.push(await timed(async () => assert.equal((await server.get(path, { token })).status, 200)));
  }
  return median(times);
}

/** Twenty listed rooms, so that the lobby has a full page to give. */
async function fillLobby(server) {
  const host = await server.connect();
  for (let i = 0; i < 20; i++) await host.call("create", { listed: true });
  await host.close();
}

async function measureAtSize(server, token, rounds) {
  const starts = [];
  const games = [];
  for (let round = 0; round < rounds; round++) {
    await server.stop();
    starts.push(await timed(() => server.start()));
    games.push(await load(server, "games", { total: 1000 }));
  }
  await fillLobby(server);
  report("ms to start", starts);
  report(
    "CPU µs a move",
    games.map((run) => run.cpu_us_per_move),
  );
  report(
    "MiB resident after those games",
    games.map((run) => run.resident_kib / 1024),
  );
  report("ms for the lobby", [await medianRequestTime(server, "/api/lobby")]);
  report("ms for a page of history", [await medianRequestTime(server, "/api/history", token)]);
}

export function measureStored({ rounds }) {
  return scoped(async (scope) => {
    const server = await startKalahServer(scope);
    let stored = 0;
    for (const size of [10_000, 100_000, 1_000_000]) {
      const filled = await load(server, "fill", { total: size - stored, "time-limit": 3600 });
      stored = size;
      console.log(`  With ${size.toLocaleString("en")} games`);
      report("MiB resident after storing them", [filled.resident_kib / 1024]);
      await measureAtSize(server, filled.token, rounds);
    }
  });
}

export function measureBytes() {
  return scoped(async (scope) => {
    const server = await startKalahServer(scope);
    const total = 1000;
    const { moves } = await load(server, "games", { total });
    await server.stop();
    report("moves in a game", [moves / total]);
    report("bytes of database a game", [statSync(server.database).size / total]);
  });
}
