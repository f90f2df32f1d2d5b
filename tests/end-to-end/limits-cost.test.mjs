import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { lookUp, playToEnd, startGame, startServer } from "../support/index.mjs";

const sql = (server, statement) => execFileSync("sqlite3", [server.database, statement], { encoding: "utf8" }).trim();

test("a request for a long game's frames counts as several", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server, { rules: { pits: 9, stones: 12, capture: "none" } });
  const { game: name } = await playToEnd(game);
  await server.restart({ rateLimits: true, args: ["--api-rate", "20,0.001"] });
  const statuses = [];
  while (statuses.length < 20) statuses.push((await server.get(`/api/games/${name}?frames=1`)).status);
  assert.equal(statuses[0], 200);
  assert.equal(statuses[10], 429);
});

test("--storage-rate decides whether an address may store another game", async (t) => {
  const server = await startServer(t);
  const { players, room } = await startGame(server);
  await players[0].call("resign", { room });
  async function rematchUnder(rate) {
    await server.restart({ rateLimits: true, args: ["--storage-rate", rate] });
    const [ada, kofi] = await Promise.all(players.map(({ token }) => server.connect({ token })));
    const { step } = await lookUp(ada, room);
    for (const player of [ada, kofi]) await player.call("offer", { room, step, what: "rematch" });
    await ada.call("resign", { room });
    await ada.call("offer", { room, step: step + 1, what: "rematch" });
    return kofi.request("offer", { room, step: step + 1, what: "rematch" });
  }
  assert.equal((await rematchUnder("100000,0.001")).type, "ok");
  await (await server.connect({ token: players[0].token })).call("resign", { room });
  assert.equal((await rematchUnder("1,0.001")).reason, "network_storage");
});

test("the lists replay no game", async (t) => {
  const server = await startServer(t);
  const { ada, room } = await startGame(server, { listed: true });
  await ada.call("move", { room, step: 0, pit: 3 });
  await server.stop();
  sql(server, "UPDATE venues SET body = json_set(body, '$.moves', 'not to be replayed')");
  await server.start();
  const [{ stores }] = (await server.get("/api/history", { token: ada.token })).json.games;
  const [{ board, last }] = (await server.get("/api/lobby")).json.rooms;
  assert.deepEqual([stores, board.south.store, last.pit], [{ south: 1, north: 0 }, 1, 3]);
});

test("what an empty game stores does not grow with its room's past", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  const { ada, kofi, room } = game;
  let { step } = await playToEnd(game);
  for (let rematch = 0; rematch < 2; rematch++) {
    if (rematch > 0) await ada.call("resign", { room });
    for (const player of [ada, kofi]) await player.call("offer", { room, step, what: "rematch" });
    step++;
  }
  await server.stop();
  const largest = sql(server, `SELECT max(length(value)) FROM entries WHERE key LIKE '%${room.replace("-", "")}-2'`);
  assert.ok(largest > 0 && largest < 500, `${largest} bytes`);
});
