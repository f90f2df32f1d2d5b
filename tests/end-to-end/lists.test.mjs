import assert from "node:assert/strict";
import { test } from "node:test";
import { assertMatchesSchema, playMoves, startGame, startServer } from "../support/index.mjs";

async function allPages(server, path, field, options) {
  const pages = [];
  let after = "";
  do {
    const { json } = await server.get(`${path}?limit=2${after && `&after=${encodeURIComponent(after)}`}`, options);
    assertMatchesSchema(json, `${path.split("/").at(-1)}_response`);
    pages.push(json[field]);
    after = json.next;
  } while (after !== null);
  return pages;
}

test("the lobby pages through listed rooms: waiting ones, then games to watch", async (t) => {
  const server = await startServer(t);
  const [ada, kofi] = [await server.connect({ name: "Ada" }), await server.connect({ name: "Kofi" })];
  await ada.call("create");
  const listed = [];
  for (let i = 0; i < 6; i++) listed.push(await ada.call("create", { listed: true }));
  const [finished, playing, ...waiting] = listed.map(({ room }) => room);
  assert.equal((await kofi.call("lookup", { code: playing })).open, true);
  for (const room of [finished, playing]) assert.equal((await kofi.call("sit", { room })).seat, "north");
  await kofi.call("resign", { room: finished });
  await ada.call("move", { room: playing, step: 0, pit: 1 });

  const pages = await allPages(server, "/api/lobby", "rooms");
  assert.deepEqual(
    pages.map(({ length }) => length),
    [2, 2, 1],
  );
  const rooms = pages.flat();
  assert.deepEqual(new Set(rooms.slice(0, 4).map(({ room }) => room)), new Set(waiting));
  assert.deepEqual([rooms[4].room, rooms[4].moves, rooms[4].players.north.name], [playing, "1", "Kofi"]);
  for (const { invite } of listed) assert.ok(!JSON.stringify(rooms).includes(invite));
});

test("the history has your own games: unfinished ones, then finished ones", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  const { ada, kofi, room } = game;
  const first = await playMoves(game, [3, 6]);
  await kofi.call("resign", { room });
  for (const player of game.players) await player.call("offer", { room, step: 2, what: "rematch" });
  const hosted = await ada.call("create", { seat: "none" });
  await server.restart();

  const historyOf = async ({ token }) => (await allPages(server, "/api/history", "games", { token })).flat();
  const games = await historyOf(ada);
  const unfinished = games.slice(0, 2).map((entry) => `${entry.room} ${entry.status} ${entry.seat}`);
  assert.deepEqual(new Set(unfinished), new Set([`${hosted.room} waiting null`, `${room} playing north`]));
  assert.deepEqual(games.slice(2), [
    {
      game: first.game,
      room,
      date: games[2].date,
      status: "over",
      rules: first.rules,
      players: { south: "Ada", north: "Kofi" },
      seat: "south",
      turn: null,
      stores: { south: 2, north: 0 },
      result: { winner: "south", reason: "resigned" },
    },
  ]);
  assert.equal((await historyOf(kofi)).length, 2);
  assert.deepEqual(await historyOf(await server.connect()), []);
});

test("a bad HTTP request gets a fitting status and a protocol error", async (t) => {
  const server = await startServer(t);
  const cases = [
    ...["0", "51", "-1", "2.5", "ten"].map((limit) => [`/api/lobby?limit=${limit}`, 400, "bad_request"]),
    ["/api/lobby?after=%00%ff", 400, "bad_request"],
    ["/api/history", 401, "hello_first"],
    ["/api/nothing", 404, "not_found"],
    ...["CCCCCCCC-1", "CCCCCCCC-1.txt", "CCCCCCCC-1/review", "x", "%ff", "CCCCCCCC-99999999999999999999"].map(
      (game) => [`/api/games/${game}`, 404, "not_found"],
    ),
    ["/api/try?pits=10", 400, "bad_request"],
    ["/api/try?position=%ff", 400, "bad_request"],
  ];
  for (const [path, status, code] of cases) {
    const response = await server.get(path);
    assert.deepEqual([path, response.status, response.json?.code], [path, status, code]);
    assertMatchesSchema(response.json);
  }
});

test("the health routes and the metrics answer, to GET and HEAD", async (t) => {
  const server = await startServer(t);
  for (const path of ["/healthz", "/readyz", "/metrics", "/api/lobby"]) {
    const [get, head] = [await server.get(path), await server.get(path, { method: "HEAD" })];
    assert.deepEqual([path, get.status, head.status, head.text], [path, 200, 200, ""]);
    assert.equal(head.headers["content-type"], get.headers["content-type"]);
  }
  assert.match((await server.get("/metrics")).text, /^# TYPE kalah_\w+ (counter|gauge)$/m);
});
