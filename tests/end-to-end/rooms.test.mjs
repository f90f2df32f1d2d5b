import assert from "node:assert/strict";
import { test } from "node:test";
import {
  lookUp,
  playMove,
  playMoves,
  playToEnd,
  positionOf,
  seatOf,
  startGame,
  startServer,
} from "../support/index.mjs";

test("two friends play a whole game while a third watches", async (t) => {
  const server = await startServer(t);
  const [ada, kofi, watcher] = await Promise.all(["Ada", "Kofi", "Wen"].map((name) => server.connect({ name })));
  const created = await ada.call("create");
  const { room, invite } = created;
  assert.deepEqual([created.seat, created.host], ["south", true]);
  const waiting = await ada.state(room);
  assert.deepEqual([waiting.status, waiting.step, waiting.players.north], ["waiting", 0, null]);
  assert.equal(positionOf(waiting), "4,4,4,4,4,4/0 4,4,4,4,4,4/0 s");

  assert.equal((await watcher.call("watch", { room })).seat, null);
  const joined = await kofi.call("join", { code: invite });
  assert.deepEqual([joined.room, joined.seat, joined.host, joined.invite], [room, "north", undefined, undefined]);
  const game = { players: [ada, kofi], room };
  const first = await playMove(game, 3);
  assert.equal(positionOf(first), "4,4,0,5,5,5/1 4,4,4,4,4,4/0 s");
  assert.deepEqual(first.legal, [1, 2, 4, 5, 6]);
  assert.deepEqual(first.last, { seat: "south", pit: 3, extra_turn: true, captured: 0, path: ["s4", "s5", "s6", "s"] });

  const { board, moves, result } = await playToEnd(game);
  assert.equal(board.south.store + board.north.store, 48);
  const winner = [null, "south", "north"].at(Math.sign(board.south.store - board.north.store));
  assert.deepEqual(result, { winner, reason: "stones" });
  const seen = await watcher.state(room, ({ status }) => status === "over");
  assert.deepEqual([seen.board, seen.moves, seen.result], [board, moves, result]);
  assert.ok(!JSON.stringify(watcher.messages).includes(invite));
});

test("the state says what a capture and the final sweep took", async (t) => {
  const game = await startGame(await startServer(t), { position: "1,0,0,0,0,3/19 0,0,0,0,2,0/23 s" });
  const state = await playMove(game, 1);
  assert.equal(state.start, "1,0,0,0,0,3/19 0,0,0,0,2,0/23 s");
  assert.equal(positionOf(state), "0,0,0,0,0,0/25 0,0,0,0,0,0/23 -");
  const { captured, taken, swept } = state.last;
  assert.deepEqual({ captured, taken, swept }, { captured: 3, taken: ["s2", "n5"], swept: { south: 3, north: 0 } });
  assert.deepEqual(state.result, { winner: "south", reason: "stones" });
});

test("house rules decide the moves", async (t) => {
  const rules = { game: "kalah", pits: 2, stones: 1, capture: "empty", leftovers: "finisher", pie: false };
  const game = await startGame(await startServer(t), { rules, seat: "north" });
  const state = await playMoves(game, [2, 1]);
  assert.deepEqual(state.rules, rules);
  assert.equal(state.players.north.name, "Ada");
  assert.equal(positionOf(state), "0,0/4 0,0/0 -");
});

test("the pie rule exchanges the players, and each keeps their own time", async (t) => {
  const game = await startGame(await startServer(t), { rules: { pie: true }, clock: { initial: 600, increment: 0 } });
  const { ada, kofi, room } = game;
  assert.equal((await playMove(game, 3)).can_swap, false);
  const offered = await playMove(game, 6);
  assert.equal(offered.can_swap, true);
  await kofi.call("swap", { room, step: 2 });
  const state = await ada.state(room, ({ step }) => step === 3);
  assert.deepEqual([seatOf(ada, state), seatOf(kofi, state)], ["north", "south"]);
  assert.deepEqual([state.board, state.turn, state.swapped, state.can_swap], [offered.board, "north", true, false]);
  assert.deepEqual([state.clock.running, state.clock.south_ms], ["north", 600_000]);
  assert.equal((await playMove(game, 1)).moves, "3-6 swap 1");
});

test("a whole game of Lily", async (t) => {
  const game = await startGame(await startServer(t), { rules: { game: "lily" } });
  await game.ada.refused("bad_request", "move", { room: game.room, step: 0, pit: 5 });
  const first = await playMove(game, 5, "back");
  assert.deepEqual([first.rules, first.moves, first.board.south], [{ game: "lily" }, "5b", { supply: 17, store: 0 }]);
  assert.deepEqual(first.board.pads.slice(2, 7).flat(), [2, 0, 2, 0, 0, 0, 1, 0, 0, 1]);
  assert.deepEqual(first.last.drops, [
    { pad: 4, colour: "south" },
    { pad: 3, colour: "south" },
  ]);
  assert.deepEqual(first.legal, [7, 8, 9, 10, 11, 12]);
  const { board, result } = await playToEnd(game);
  assert.deepEqual([board.south.store + board.north.store, result.reason], [48, "stones"]);
});

test("either player may resign at any time, or abort until both have moved", async (t) => {
  const server = await startServer(t);
  const early = await startGame(server);
  assert.equal((await playMoves(early, [3, 6])).can_abort, true);
  await early.kofi.call("abort", { room: early.room });
  assert.deepEqual((await lookUp(early.ada, early.room)).result, { winner: null, reason: "aborted" });

  const late = await startGame(server);
  assert.equal((await playMoves(late, [1, 1])).can_abort, undefined);
  await late.kofi.call("resign", { room: late.room });
  assert.deepEqual((await lookUp(late.ada, late.room)).result, { winner: "south", reason: "resigned" });
});

test("a late spectator gets the moves so far, and the players see who is there", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  const { ada, kofi, room } = game;
  const { seq } = await playMoves(game, [3, 6, 2, 1]);
  const watcher = await server.connect();
  await watcher.call("watch", { room });
  assert.equal((await watcher.state(room)).moves, "3-6 2-1");
  await ada.state(room, ({ spectators }) => spectators === 1);
  await Promise.all([watcher.close(), kofi.close()]);
  const alone = await ada.state(room, ({ spectators, players }) => spectators === 0 && !players.north.connected);
  assert.equal(alone.seq, seq);
});

test("one connection follows several rooms, and leaving one keeps the seat", async (t) => {
  const server = await startServer(t);
  const { ada, kofi, room } = await startGame(server);
  const other = await kofi.call("create");
  await ada.call("join", { code: other.invite });
  await kofi.call("leave", { room });
  await ada.call("move", { room, step: 0, pit: 1 });
  await kofi.call("move", { room: other.room, step: 0, pit: 2 });
  await ada.state(other.room, ({ moves }) => moves === "2");
  assert.equal(kofi.states.get(room).step, 0);
  assert.equal((await kofi.call("join", { code: room })).seat, "north");
  await kofi.state(room, ({ moves }) => moves === "1");
});

test("everyone following hears a player's phrase, which stores nothing", async (t) => {
  const server = await startServer(t);
  const { ada, kofi, room } = await startGame(server);
  const watcher = await server.connect();
  await watcher.call("watch", { room });
  const { seq } = await watcher.state(room);
  await kofi.call("say", { room, phrase: "nashinda" });
  for (const client of [ada, kofi, watcher]) {
    const said = await client.message("said");
    assert.deepEqual(said, { type: "said", room, by: "north", phrase: "nashinda", text: "Nashinda!" });
  }
  assert.equal((await lookUp(ada, room)).seq, seq);
});
