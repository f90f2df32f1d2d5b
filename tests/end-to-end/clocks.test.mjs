import assert from "node:assert/strict";
import { test } from "node:test";
import { lookUp, playMoves, startGame, startServer, until } from "../support/index.mjs";

// The arithmetic is tested with injected time in tests/simulation. This shows that real timers drive it.
test("the server ends a game on time with nobody connected, after a restart too", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server, { clock: { initial: 2, increment: 0 }, listed: true });
  const { clock } = await playMoves(game, [1, 1]);
  assert.deepEqual([clock.running, clock.north_ms], ["south", 2000]);
  await server.restart();

  // The lobby reads only its index, so asking it does not wake the room.
  await until(async () => (await server.get("/api/lobby")).json.rooms.length === 0, { everyMs: 100 });
  const end = await lookUp(await server.connect(), game.room);
  assert.deepEqual(end.result, { winner: "north", reason: "time" });
  assert.deepEqual([end.clock.south_ms, end.clock.running], [0, null]);
});
