import assert from "node:assert/strict";
import { test } from "node:test";
import { lookUp, playMove, playMoves, positionOf, seatOf, startGame, startServer } from "../support/index.mjs";

async function offer(from, room, what) {
  await from.call("offer", { room, step: (await lookUp(from, room)).step, what });
  return lookUp(from, room);
}

async function answer(by, room, accept) {
  const { step, offer } = await lookUp(by, room);
  await by.call("answer", { room, step, what: offer.what, accept });
  return lookUp(by, room);
}

test("a draw is declined, lapses at a move, or is accepted", async (t) => {
  const game = await startGame(await startServer(t));
  const { ada, kofi, room } = game;
  await offer(ada, room, "draw");
  assert.deepEqual((await kofi.state(room, (state) => state.offer)).offer, { what: "draw", by: "south" });
  const declined = await answer(kofi, room, false);
  assert.deepEqual([declined.offer, declined.status, declined.step], [null, "playing", 0]);
  await offer(kofi, room, "draw");
  assert.equal((await playMove(game, 1)).offer, null);
  await offer(kofi, room, "draw");
  const { result, score } = await answer(ada, room, true);
  assert.deepEqual(result, { winner: null, reason: "agreed" });
  assert.deepEqual(score, { south: 0.5, north: 0.5 });
});

test("crossing draw offers agree", async (t) => {
  const { players, room } = await startGame(await startServer(t));
  await Promise.all(players.map((player) => player.call("offer", { room, step: 0, what: "draw" })));
  assert.equal((await lookUp(players[0], room)).result.reason, "agreed");
});

test("a takeback undoes the asker's latest move and all after it", async (t) => {
  const server = await startServer(t);
  const cases = [
    { pits: [3, 6], asker: "ada", left: "3", turn: "south" },
    { pits: [3, 6, 2, 1], asker: "ada", left: "3", turn: "south" },
    { pits: [3, 6, 2, 1], asker: "kofi", left: "3-6 2", turn: "north" },
    { pits: [1], asker: "ada", left: "", turn: "south" },
  ];
  for (const { pits, asker, left, turn } of cases) {
    const game = await startGame(server);
    await playMoves(game, pits);
    await offer(game[asker], game.room, "takeback");
    const state = await answer(asker === "ada" ? game.kofi : game.ada, game.room, true);
    assert.deepEqual([state.moves, state.turn, state.step, state.offer], [left, turn, pits.length + 1, null]);
    const { board, last } = (await server.get(`/api/try?moves=${encodeURIComponent(left)}`)).json;
    assert.deepEqual([state.board, state.last], [board, last]);
  }
});

test("there is no takeback before you have moved", async (t) => {
  const game = await startGame(await startServer(t));
  await playMove(game, 1);
  await game.kofi.refused("forbidden", "offer", { room: game.room, step: 1, what: "takeback" });
});

test("a rematch exchanges the seats and keeps the score and the spectators, but not one who left", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server, { rules: { stones: 3 }, clock: { initial: 600, increment: 5 } });
  const { ada, kofi, room } = game;
  const [stayed, left] = [await server.connect(), await server.connect()];
  for (const watcher of [stayed, left]) await watcher.call("watch", { room });
  const first = await playMoves(game, [1, 1, 2]);
  await kofi.call("resign", { room });
  await left.call("leave", { room });
  const from = left.messages.length;

  await offer(kofi, room, "rematch");
  await answer(ada, room, true);
  const second = await stayed.state(room, (state) => state.game !== first.game);
  assert.deepEqual([seatOf(ada, second), seatOf(kofi, second)], ["north", "south"]);
  assert.deepEqual([second.step, second.moves, second.last, second.score], [4, "", null, { south: 0, north: 1 }]);
  assert.equal(positionOf(second), "3,3,3,3,3,3/0 3,3,3,3,3,3/0 s");
  assert.deepEqual(second.clock, { south_ms: 600_000, north_ms: 600_000, running: null, initial: 600, increment: 5 });
  await playMove(game, 1);
  await stayed.state(room, ({ moves }) => moves === "1");
  const pong = await left.call("ping");
  assert.deepEqual(left.messages.slice(from), [pong]);
});

test("a player who has pestered may offer again ten steps later", async (t) => {
  const game = await startGame(await startServer(t));
  const { ada, kofi, room } = game;
  for (let i = 0; i < 3; i++) {
    await offer(ada, room, "draw");
    await answer(kofi, room, false);
  }
  for (let step = 0; step < 10; step++) {
    await ada.refused("rate_limited", "offer", { room, step, what: "draw" });
    await playMove(game, (await ada.state(room)).legal.at(-1));
  }
  assert.equal((await offer(ada, room, "draw")).offer.by, "south");
});
