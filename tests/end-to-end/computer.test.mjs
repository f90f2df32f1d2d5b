import assert from "node:assert/strict";
import { test } from "node:test";
import { assertMatchesSchema, playToEnd, seatOf, startGame, startServer } from "../support/index.mjs";

/** Plays the first legal move whenever it is this client's turn, until `done`. */
async function playAgainstComputer(client, room, done = ({ result }) => result) {
  for (;;) {
    const state = await client.state(room, (now) => done(now) || now.turn === seatOf(client, now));
    if (done(state)) return state;
    const way = state.board.pads ? "forward" : undefined;
    await client.call("move", { room, step: state.step, pit: state.legal[0], way });
  }
}

test("the computer moves first as south, and its game survives a restart", async (t) => {
  const server = await startServer(t);
  const ada = await server.connect();
  const { room, invite } = await ada.call("create", { bot: 1, seat: "north", rules: { pits: 3, stones: 3 } });
  assert.equal(invite, undefined);
  const before = await ada.state(room, ({ turn }) => turn === "north");
  assert.deepEqual([before.players.south.bot, before.players.south.connected], [1, true]);
  await ada.call("move", { room, step: before.step, pit: before.legal[0] });
  await server.restart();
  const again = await server.connect({ token: ada.token });
  await again.call("join", { code: room });
  const end = await playAgainstComputer(again, room);
  assert.ok(end.moves.startsWith(`${before.moves} ${before.legal[0]}`), end.moves);
  assert.equal(end.moves.split(/[ -]/).length, end.step);
});

test("the computer plays Lily, and accepts a takeback and a rematch", async (t) => {
  const ada = await (await startServer(t)).connect();
  const { room } = await ada.call("create", { bot: 2, rules: { game: "lily" } });
  await playAgainstComputer(ada, room, ({ step }) => step === 2);
  await ada.call("offer", { room, step: 2, what: "takeback" });
  await ada.state(room, ({ step, moves }) => step === 3 && moves === "");
  await ada.call("resign", { room });
  await ada.call("offer", { room, step: 3, what: "rematch" });
  const rematch = await ada.state(room, ({ step }) => step === 5);
  assert.deepEqual([rematch.players.south.bot, rematch.turn], [2, "north"]);
});

test("a review finds the move that lost the game, but only once it is over", async (t) => {
  const server = await startServer(t);
  // Pit 1 captures and wins 10-1. Pit 3 lets north capture instead.
  const game = await startGame(server, { position: "1,0,1/0 1,8,0/0 s" });
  const path = `/api/games/${(await game.ada.state(game.room)).game}/review`;
  const early = await server.get(path);
  assert.deepEqual([early.status, early.json.code], [403, "forbidden"]);

  const end = await playToEnd(game);
  const { json: review } = await server.get(path);
  assertMatchesSchema(review, "review_response");
  assert.equal(review.positions.length, end.step + 1);
});
