import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { lookUp, playMove, playMoves, startGame, startServer, until } from "../support/index.mjs";

const unusedCode = "CCCC-CCCC";

/** Runs the refusals, then shows that the room, its record and everyone's games are as before, on disk too. */
async function assertChangesNothing(server, { players, room }, refusals) {
  const stored = async () => {
    const { seq, game, offer } = await lookUp(await server.connect(), room);
    const histories = players.map(async ({ token }) => (await server.get("/api/history", { token })).json);
    const record = (await server.get(`/api/games/${game}`)).json;
    return { seq, offer, record, histories: await Promise.all(histories) };
  };
  const before = await stored();
  await refusals();
  assert.deepEqual(await stored(), before);
  for (const player of players) {
    await player.call("ping");
    assert.equal(player.states.get(room).seq, before.seq);
  }
  await server.restart();
  assert.deepEqual(await stored(), before);
}

/** A test whose body makes refused requests in a game that `prepare` has set up. */
function refusalTest(title, { create, prepare, ...serverOptions }, body) {
  test(`${title}, and nothing changes`, async (t) => {
    const server = await startServer(t, serverOptions);
    const game = await startGame(server, create);
    await prepare?.(game);
    const stranger = await server.connect();
    await assertChangesNothing(server, game, () => body({ ...game, stranger, server }));
  });
}

refusalTest("bad_request: what is not a request", {}, async ({ ada, room }) => {
  const move = `{"type":"move","room":"${room}","step":0,"pit":1}`;
  for (const frame of ["", "move 1", "[]", "{}", '{"type":"dance"}', `${move}\0`, move + move, "[".repeat(4000)]) {
    const from = ada.messages.length;
    ada.send(frame);
    assert.equal((await ada.message("error", { from })).code, "bad_request", frame);
  }
});

refusalTest("bad_request: a missing or invalid field, which it names", {}, async ({ ada, stranger, room }) => {
  const cases = [
    ...[undefined, null, 2.9, true, "2", [2]].map((pit) => ["move", { room, step: 0, pit }, /pit/]),
    ["move", { room, pit: 1 }, /step/],
    ["say", { room, phrase: "Anything I like" }, /phrase/],
    ["create", { rules: { relay: true } }, /rules/],
    ["create", { rules: { pits: 10 } }, /pits/],
    ["create", { rules: { game: "lily", pie: true } }, /pie/],
    ["create", { position: "0,0/3 0,0/1 -" }, /finished/],
    ["create", { clock: { initial: 0, increment: 0 } }, /clock/],
    ["create", { bot: 6 }, /bot/],
    ["hello", { protocol: 1, token: "short" }, /token/],
    ["hello", { protocol: 1, token: ada.token, name: "\u001b[2J" }, /name/],
  ];
  for (const [type, fields, cause] of cases)
    assert.match((await ada.refused("bad_request", type, fields)).message, cause);
  await ada.refused("bad_request", "hello", { protocol: 1, token: stranger.token });
});

refusalTest("hello_first and unsupported_protocol", {}, async ({ ada, room, server }) => {
  const client = await server.connect({ hello: false });
  await client.call("ping");
  await client.refused("hello_first", "watch", { room });
  await client.refused("hello_first", "watch", { room: "not a code" });
  await client.refused("unsupported_protocol", "hello", { protocol: 2, token: ada.token });
  await client.refused("hello_first", "move", { room, step: 0, pit: 1 });
});

refusalTest("not_found: a wrong code, or an invite in place of a room", {}, async ({ ada, invite }) => {
  for (const code of [unusedCode, "not a code"]) {
    await ada.refused("not_found", "join", { code });
    await ada.refused("not_found", "lookup", { code });
    await ada.refused("not_found", "watch", { room: code });
  }
  await ada.refused("not_found", "move", { room: invite, step: 0, pit: 1 });
});

refusalTest("seat_taken: a third player", { create: { listed: true } }, async ({ stranger, room, invite }) => {
  await stranger.refused("seat_taken", "join", { code: invite });
  await stranger.refused("seat_taken", "sit", { room });
});

refusalTest("not_a_player: a spectator acts", {}, async ({ stranger, room }) => {
  await stranger.call("watch", { room });
  await stranger.refused("not_a_player", "join", { code: room });
  const fields = { room, step: 9, pit: 1, what: "draw", accept: true, phrase: "hello" };
  for (const type of ["move", "swap", "resign", "abort", "claim", "offer", "answer", "say", "seat_link"]) {
    await stranger.refused("not_a_player", type, fields);
  }
});

refusalTest("stale: another step, game or offer", { prepare: (game) => playMove(game, 3) }, async (game) => {
  const { ada, kofi, room } = game;
  await ada.refused("stale", "move", { room, step: 0, pit: 4 });
  await ada.refused("stale", "move", { room, step: 2, pit: 4 });
  await ada.refused("stale", "offer", { room, step: 0, what: "draw" });
  await ada.refused("stale", "answer", { room, step: 1, what: "draw", accept: true });
  await ada.refused("stale", "resign", { room, game: `${room.replace("-", "")}-2` });
  const stale = await kofi.refused("stale", "move", { room, step: 0, pit: 3 });
  await kofi.message("state", { from: kofi.messages.indexOf(stale) });
});

const resigned = ({ ada, room }) => ada.call("resign", { room });
refusalTest("not_playing: the game is over", { prepare: resigned }, async ({ kofi, room }) => {
  for (const type of ["move", "swap", "resign", "offer"]) {
    await kofi.refused("not_playing", type, { room, step: 0, pit: 9, what: "draw" });
  }
});

test("not_playing: the game has not begun, and nothing changes", async (t) => {
  const server = await startServer(t);
  const ada = await server.connect();
  const { room } = await ada.call("create");
  await assertChangesNothing(server, { players: [ada], room }, async () => {
    await ada.refused("not_playing", "move", { room, step: 0, pit: 1 });
    await (await server.connect()).refused("not_a_player", "sit", { room });
  });
});

refusalTest("not_your_turn", { create: { rules: { pie: true } } }, async ({ kofi, room }) => {
  assert.match((await kofi.refused("not_your_turn", "move", { room, step: 0, pit: 9 })).message, /Ada/);
  await kofi.refused("not_your_turn", "swap", { room, step: 0 });
});

refusalTest("illegal_move", { prepare: (game) => playMove(game, 3) }, async ({ ada, room }) => {
  for (const pit of [3, 0, -1, 7, 257]) await ada.refused("illegal_move", "move", { room, step: 1, pit });
  await ada.refused("illegal_move", "swap", { room, step: 1 });
});

async function offeredDraw(game) {
  await playMoves(game, [1, 1]);
  await game.ada.call("offer", { room: game.room, step: 2, what: "draw" });
}
refusalTest("forbidden: not yours to do, or not now", { prepare: offeredDraw }, async ({ ada, kofi, room }) => {
  await ada.refused("forbidden", "answer", { room, step: 2, what: "draw", accept: true });
  await ada.refused("forbidden", "offer", { room, step: 2, what: "rematch" });
  await ada.refused("forbidden", "abort", { room });
  await ada.refused("forbidden", "claim", { room });
  await kofi.refused("forbidden", "reinvite", { room });
});

async function declinedThreeDraws({ ada, kofi, room }) {
  for (let i = 0; i < 3; i++) {
    await ada.call("offer", { room, step: 0, what: "draw" });
    await kofi.call("answer", { room, step: 0, what: "draw", accept: false });
  }
}
refusalTest("rate_limited: pestering", { prepare: declinedThreeDraws, rateLimits: true }, async (game) => {
  const { ada, kofi, room } = game;
  await ada.refused("rate_limited", "offer", { room, step: 0, what: "draw" });
  const replies = await Promise.all(Array.from({ length: 20 }, () => ada.request("say", { room, phrase: "oops" })));
  const allowed = replies.filter(({ code }) => code !== "rate_limited");
  assert.ok(allowed.length < replies.length);
  await kofi.call("ping");
  assert.equal(kofi.messages.filter(({ type }) => type === "said").length, allowed.length);
});

refusalTest("unavailable: the database cannot be written", {}, async ({ ada, room, server }) => {
  const limitFileSize = (bytes) => execFileSync("prlimit", [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
  limitFileSize(0);
  await ada.refused("unavailable", "move", { room, step: 0, pit: 1 });
  await ada.refused("unavailable", "create");
  limitFileSize("unlimited");
  await until(async () => (await ada.request("lookup", { code: room })).type === "found");
});
