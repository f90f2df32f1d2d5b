import assert from "node:assert/strict";
import { test } from "node:test";
import { lookUp, playMove, startGame, startServer } from "../support/index.mjs";

test("a token is the same player on any connection, and after a restart", async (t) => {
  const server = await startServer(t);
  const [ada, kofi] = [await server.connect(), await server.connect()];
  assert.notEqual(ada.token, kofi.token);
  assert.notEqual(ada.player, kofi.player);
  assert.ok(!ada.player.includes(ada.token));
  await server.restart();
  const again = await server.connect({ token: ada.token });
  assert.deepEqual([again.player, again.token], [ada.player, ada.token]);
});

test("names are tidied, and a later hello renames no seat", async (t) => {
  const server = await startServer(t);
  const client = await server.connect();
  const seatedAs = async (room) => (await lookUp(client, room)).players.south.name;
  const { room: first } = await client.call("create");
  const typedAndShown = [
    ["  Ma\u0301te\u0301  ", "Máté"],
    ["李明", "李明"],
    ['<b>"\\</b> 🐸', '<b>"\\</b> 🐸'],
  ];
  for (const [name, shown] of typedAndShown) {
    await client.hello({ name, token: client.token });
    assert.equal(await seatedAs((await client.call("create")).room), shown);
  }
  assert.equal(await seatedAs(first), "Guest");
});

test("a reply repeats its request's id, a plain ok without one is left out, and order holds", async (t) => {
  const { ada, room } = await startGame(await startServer(t));
  const from = ada.messages.length;
  ada.send({ type: "move", room, step: 0, pit: 3, id: 7, comment: "unknown fields are ignored" });
  ada.send({ type: "move", room, step: 1, pit: 6 });
  ada.send({ type: "move", room, step: 2, pit: 1, id: 'a "quoted" é' });
  ada.send({ type: "ping" });
  await ada.message("pong", { from });
  const heard = ada.messages.slice(from).filter(({ type, step }) => type !== "state" || step > 0);
  assert.deepEqual(
    heard.map(({ type, id, step }) => [type, id ?? step]),
    [
      ["state", 1],
      ["ok", 7],
      ["state", 2],
      ["error", 'a "quoted" é'],
      ["pong", undefined],
    ],
  );
});

test("the log holds no token and no link's secret, even at its most detailed", async (t) => {
  const server = await startServer(t, { args: ["--log-level", "debug"] });
  const game = await startGame(server);
  const { ada, kofi, room } = game;
  const { secret } = await ada.call("seat_link", { room });
  const phone = await server.connect();
  await phone.call("seat_open", { room, secret });
  const lesson = await kofi.call("class_create", { title: "Year 4" });
  await playMove(game, 1);
  await server.get("/api/history", { token: ada.token });
  await server.get(`/api/nothing?token=${ada.token}`, { token: `${ada.token}!` });
  await phone.refused("bad_request", "hello", { protocol: 1, token: `${kofi.token}!` });
  phone.send(`{"type": "hello", "token": "${kofi.token}`);
  await phone.call("ping");
  await server.stop();
  assert.notEqual(server.process.stderr, "");
  for (const hidden of [ada.token, kofi.token, phone.token, secret, lesson.secret]) {
    assert.ok(!server.log.includes(hidden), server.log);
  }
});
