import assert from "node:assert/strict";
import { test } from "node:test";
import { lookUp, playMove, positionOf, startGame, startServer } from "../support/index.mjs";

test("a double click moves once, even where the repeat would be legal", async (t) => {
  const { ada, room } = await startGame(await startServer(t), { position: "0,1,1,1,1,14/12 1,1,1,1,1,1/12 s" });
  const click = () => ada.call("move", { room, step: 0, pit: 6 });
  await Promise.all([click(), click()]);
  const state = await lookUp(ada, room);
  assert.deepEqual([positionOf(state), state.step], ["1,2,2,2,2,1/14 2,2,2,2,2,2/12 s", 1]);
});

test("two different moves from two tabs give exactly one winner", async (t) => {
  const server = await startServer(t);
  const { ada, room } = await startGame(server);
  const tabs = [ada, await server.connect({ token: ada.token })];
  const replies = await Promise.all(tabs.map((tab, i) => tab.request("move", { room, step: 0, pit: i + 1 })));
  assert.deepEqual(replies.map(({ code }) => code).sort(), ["stale", undefined]);
  assert.equal((await lookUp(ada, room)).moves, replies[0].type === "ok" ? "1" : "2");
});

test("a move or a swap can be resent after later moves, the end, a rematch and a restart", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server, { rules: { pie: true } });
  const { room } = game;
  async function assertHarmless([ada, kofi]) {
    const { seq } = await lookUp(ada, room);
    await ada.call("move", { room, step: 0, pit: 1 });
    await kofi.call("swap", { room, step: 1 });
    await kofi.refused("stale", "move", { room, step: 0, pit: 1 });
    assert.equal((await lookUp(ada, room)).seq, seq);
  }
  await playMove(game, 1);
  await game.kofi.call("swap", { room, step: 1 });
  await playMove(game, 2);
  await assertHarmless(game.players);
  await game.ada.call("resign", { room });
  await assertHarmless(game.players);
  for (const player of game.players) await player.call("offer", { room, step: 3, what: "rematch" });
  await assertHarmless(game.players);
  await server.restart();
  await assertHarmless(await Promise.all(game.players.map(({ token }) => server.connect({ token }))));
});

test("resending a move that was taken back does not play it again", async (t) => {
  const game = await startGame(await startServer(t));
  const { ada, kofi, room } = game;
  await playMove(game, 1);
  await ada.call("offer", { room, step: 1, what: "takeback" });
  await kofi.call("answer", { room, step: 1, what: "takeback", accept: true });
  await ada.request("move", { room, step: 0, pit: 1 });
  const { moves, step } = await lookUp(ada, room);
  assert.deepEqual([moves, step], ["", 2]);
});

test("a resignation that names its game cannot lose the rematch", async (t) => {
  const { ada, players, room } = await startGame(await startServer(t));
  const { game } = await ada.state(room);
  await ada.call("resign", { room, game });
  for (const player of players) await player.call("offer", { room, step: 0, what: "rematch" });
  await ada.refused("stale", "resign", { room, game });
  assert.equal((await lookUp(ada, room)).status, "playing");
});

test("a create with a key gives that player the same room again", async (t) => {
  const server = await startServer(t);
  const [ada, kofi] = [await server.connect(), await server.connect()];
  const tab = await server.connect({ token: ada.token });
  const key = "first try: é\u0000";
  const [first, racing] = await Promise.all([ada, tab].map((client) => client.call("create", { key })));
  assert.equal(racing.room, first.room);
  assert.notEqual((await kofi.call("create", { key })).room, first.room);
  await server.restart();
  const again = await (await server.connect({ token: ada.token })).call("create", { key });
  assert.deepEqual([again.room, again.invite], [first.room, first.invite]);
  assert.equal((await server.get("/api/history", { token: ada.token })).json.games.length, 1);
});
