import assert from "node:assert/strict";
import { test } from "node:test";
import { lookUp, playMove, playMoves, startGame, startServer, until } from "../support/index.mjs";

test("an invite outlives its host's connection and a restart, and a preview does not use it up", async (t) => {
  const server = await startServer(t);
  const ada = await server.connect({ name: "Ada" });
  const { room, invite } = await ada.call("create");
  await ada.close();
  await server.restart();
  const kofi = await server.connect({ name: "Kofi" });
  await server.get("/");
  const found = await kofi.call("lookup", { code: invite });
  assert.deepEqual([found.kind, found.room, found.seated, found.open], ["invite", room, false, true]);
  assert.equal(found.state.players.north, null);

  await kofi.call("join", { code: ` ${invite.toLowerCase().replace("-", " – ").replaceAll("8", "b")} ` });
  const { status, players } = await kofi.state(room);
  assert.deepEqual([status, players.south.name, players.south.connected], ["playing", "Ada", false]);
  const byRoom = await kofi.call("lookup", { code: room });
  assert.deepEqual([byRoom.kind, byRoom.seated], ["room", true]);
});

test("your own invite gives your own seat back, and every connection of yours is updated", async (t) => {
  const server = await startServer(t);
  const ada = await server.connect();
  const { room, invite, you } = await ada.call("create");
  const tab = await server.connect({ token: ada.token });
  const again = await tab.call("join", { code: invite });
  assert.deepEqual([again.seat, again.you, again.invite], ["south", you, invite]);
  const kofi = await server.connect();
  await kofi.call("join", { code: invite });
  await tab.call("move", { room, step: 0, pit: 1 });
  await ada.state(room, ({ step }) => step === 1);
  await ada.call("leave", { room });
  assert.equal((await lookUp(kofi, room)).players.south.connected, true);
  await tab.close();
  await kofi.state(room, ({ players }) => !players.south.connected);
});

test("of several who use an invite at once, exactly one sits", async (t) => {
  const server = await startServer(t);
  const [host, ...guests] = await Promise.all(Array.from({ length: 5 }, () => server.connect()));
  const { invite } = await host.call("create");
  const replies = await Promise.all(guests.map((guest) => guest.request("join", { code: invite })));
  assert.deepEqual(replies.map(({ seat, code }) => seat ?? code).sort(), ["north", ...Array(3).fill("seat_taken")]);
});

test("a random seat is sometimes each", async (t) => {
  const host = await (await startServer(t)).connect();
  const seats = new Set();
  await until(async () => seats.add((await host.call("create", { seat: "random" })).seat).size === 2, { everyMs: 0 });
  assert.deepEqual(seats, new Set(["south", "north"]));
});

test("a host can make a room for two others, and only watch", async (t) => {
  const server = await startServer(t);
  const [host, ...players] = await Promise.all(Array.from({ length: 3 }, () => server.connect()));
  const { room, invite, seat } = await host.call("create", { seat: "none" });
  assert.equal(seat, null);
  assert.equal((await players[0].call("join", { code: invite })).invite, invite);
  await players[1].call("join", { code: invite });
  await host.refused("not_a_player", "move", { room, step: 0, pit: 1 });
  await playMoves({ players, room }, [1, 1]);
  await host.state(room, ({ moves }) => moves === "1 1");
});

test("two people share one device", async (t) => {
  const device = await (await startServer(t)).connect();
  const { room, you, also } = await device.call("create", { seat: "both", names: { south: "Ada", north: "Kofi" } });
  const { south, north } = (await device.state(room)).players;
  assert.deepEqual([south.id, south.name, north.id, north.name], [you, "Ada", also, "Kofi"]);
  await device.call("move", { room, step: 0, pit: 1 });
  await device.call("move", { room, step: 1, pit: 1 });
  await device.call("offer", { room, step: 2, what: "takeback" });
  assert.equal((await device.state(room)).moves, "1");
  await device.call("resign", { room, as: "south" });
  assert.deepEqual((await device.state(room)).result, { winner: "north", reason: "resigned" });
});

test("a seat link opens that one seat on another device", async (t) => {
  const server = await startServer(t);
  const { ada, kofi, room } = await startGame(server);
  const elsewhere = await ada.call("create");
  const { secret } = await ada.call("seat_link", { room });
  assert.notEqual(secret, ada.token);
  await server.restart();
  const phone = await server.connect();
  await phone.refused("not_found", "seat_open", { room: elsewhere.room, secret });
  await phone.refused("not_found", "seat_open", { room, secret: kofi.token });
  assert.equal((await phone.call("seat_open", { room, secret })).seat, "south");
  await phone.call("move", { room, step: 0, pit: 3 });
  await phone.refused("not_a_player", "join", { code: elsewhere.room });

  const laptop = await server.connect({ token: ada.token });
  await laptop.call("join", { code: room });
  await laptop.call("move", { room, step: 1, pit: 6 });
  assert.equal((await phone.state(room, ({ step }) => step === 2)).players.south.name, "Ada");
});

test("a new invite gives away the seat of an opponent who has gone, and nobody else's", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  const { ada, kofi: inChatApp, room, invite: old } = game;
  const { secret } = await inChatApp.call("seat_link", { room });
  await playMove(game, 1);
  const browser = await server.connect({ name: "Kofi again" });
  await inChatApp.close();
  await ada.state(room, ({ players }) => !players.north.connected);
  const { invite } = await ada.call("reinvite", { room });
  await browser.refused("not_found", "join", { code: old });
  assert.equal((await browser.call("join", { code: invite })).seat, "north");
  await browser.call("move", { room, step: 1, pit: 1 });

  const former = await server.connect({ token: inChatApp.token });
  await former.refused("not_a_player", "join", { code: room });
  await former.refused("not_found", "seat_open", { room, secret });
  await Promise.all([ada.close(), browser.close()]);
  await until(async () => !(await lookUp(former, room)).players.north.connected);
  await former.refused("seat_taken", "join", { code: invite });
});

test("a finished game keeps its players, whatever invites the host makes", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  const { ada, kofi, room } = game;
  await playMove(game, 1);
  await kofi.close();
  await ada.state(room, ({ players }) => !players.north.connected);
  const { invite } = await ada.call("reinvite", { room });
  await ada.call("resign", { room });
  await ada.refused("forbidden", "reinvite", { room });
  await (await server.connect({ name: "Mei" })).refused("seat_taken", "join", { code: invite });
  assert.equal((await lookUp(ada, room)).players.north.name, "Kofi");
});
