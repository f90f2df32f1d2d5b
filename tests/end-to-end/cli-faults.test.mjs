import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { createConnection } from "node:net";
import { join } from "node:path";
import { describe, test } from "node:test";
import { createServer as createTlsServer } from "node:tls";
import { WebSocketServer } from "ws";
import {
  createHome,
  onCleanup,
  runKalah,
  seededRandom,
  startGame,
  startKalah,
  startProcess,
  startProxy,
  startServer,
  temporaryDirectory,
  until,
} from "../support/index.mjs";
import { answers, playOn, printed, reaches, startTextGame, stateOf } from "./cli-support.mjs";

async function listen(t, listener) {
  onCleanup(t, () => listener.close());
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return listener.address().port;
}

/** Puts TLS in front of the server, with a self-signed certificate for `names`. */
async function startTlsFront(t, server, names) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(temporaryDirectory(t), name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext".split(" ");
  execFileSync("openssl", [...request, `subjectAltName=${names}`, "-keyout", key, "-out", cert], { stdio: "pipe" });
  const front = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (outer) => {
    const inner = createConnection({ host: "127.0.0.1", port: server.port });
    outer.on("error", () => inner.destroy()).pipe(inner);
    inner.on("error", () => outer.destroy()).pipe(outer);
  });
  return { port: await listen(t, front), cert };
}

/** A stand-in server: `onRequest(request, send, socket)` answers all but `hello` and `ping`, and every HTTP route gives `page`. */
async function startImpostor(t, onRequest, { page = {}, status = 200, urls = [] } = {}) {
  const http = createHttpServer((_, response) => response.writeHead(status).end(JSON.stringify(page)));
  new WebSocketServer({ server: http }).on("connection", (socket) => {
    const send = (message) => socket.send(JSON.stringify(message));
    socket.on("error", () => {});
    socket.on("message", (data) => {
      const request = JSON.parse(data);
      if (request.type === "hello") send({ type: "welcome", protocol: 1, player: "p", token: request.token, urls });
      else if (request.type === "ping") send({ type: "pong" });
      else onRequest(request, send, socket);
    });
  });
  return `127.0.0.1:${await listen(t, http)}`;
}

async function realState(t) {
  const { ada, room } = await startGame(await startServer(t));
  return ada.state(room);
}

const joinedAs = ({ id }, { room }) => ({ type: "joined", id, room, seat: "south", you: 1, host: true, invite: room });

/** Makes [::1]:port drop new connections silently, as a listener does once it is stopped with a full backlog. */
async function dropIpv6(t, port) {
  const script = `net.createServer().listen({ host: "::1", port: ${port}, backlog: 1 }, () => console.log("ready"))`;
  const listener = startProcess(t, process.execPath, ["-e", script]);
  await listener.waitFor(/ready/);
  listener.signal("SIGSTOP");
  await until(() => /^State:\s+T/m.test(readFileSync(`/proc/${listener.pid}/status`, "utf8")));
  const fillers = [1, 2].map(() => createConnection({ host: "::1", port }).on("error", () => {}));
  onCleanup(t, () => fillers.forEach((socket) => socket.destroy()));
  await Promise.all(fillers.map((socket) => once(socket, "connect")));
}

// These mostly wait on the client's own timers, so they wait together.
describe("a bad network", { concurrency: true }, () => {
  test("a silent link is noticed within 15 s, and the move made meanwhile arrives", async (t) => {
    const server = await startServer(t);
    const proxy = await startProxy(t, server);
    const { ada, kofi } = await startTextGame(t, server, [], { adaServer: proxy });
    proxy.swallow();
    proxy.restore();
    ada.type("1");
    await ada.waitFor(/offline/, { timeoutMs: 15_000 });
    await kofi.waitFor(/Ada played pit 1/);
    await answers(kofi, "2", /Kofi played pit 2/, ada);
  });

  test("when IPv6 silently drops packets, the server is reached over IPv4", async (t) => {
    const server = await startServer(t);
    await dropIpv6(t, server.port);
    const hosts = join(temporaryDirectory(t), "hosts");
    writeFileSync(hosts, "::1 both.localhost\n127.0.0.1 both.localhost\n");
    // nss_wrapper gives the client a hosts file of its own. The last three settings let it run beside a sanitizer.
    const env = {
      LD_PRELOAD: "libnss_wrapper.so",
      NSS_WRAPPER_HOSTS: hosts,
      NSS_WRAPPER_DISABLE_DEEPBIND: "1",
      ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
      TSAN_OPTIONS: `${process.env.TSAN_OPTIONS ?? ""}:report_mutex_bugs=0`, // It unlocks mutexes that it never locked.
    };
    for (const command of ["new", "list"]) {
      const { code, stderr } = await runKalah(t, [command, "--server", `both.localhost:${server.port}`], { env });
      assert.deepEqual([code, stderr], [0, ""]);
    }
  });

  test("a long think behind a proxy that drops idle connections drops nobody", async (t) => {
    const server = await startServer(t);
    const proxy = await startProxy(t, server, { idleMs: 8000 });
    const ada = startKalah(t, ["new", "--server", proxy.url, "--json"]);
    await ada.waitFor(() => ada.messages.filter(({ type }) => type === "pong").length === 2);
    assert.equal(proxy.accepted, 1);
  });

  test("a server that accepts and then says nothing is given up on", async (t) => {
    const proxy = await startProxy(t, await startServer(t));
    proxy.swallow();
    const { code, stderr } = await runKalah(t, ["new", "--server", proxy.url]);
    assert.equal(code, 1);
    assert.match(stderr, /not answering/);
  });
});

test("a move whose confirmation is lost is resent, and made once", async (t) => {
  const server = await startServer(t);
  const proxy = await startProxy(t, server);
  const position = ["--position", "0,1,1,1,1,14/12 1,1,1,1,1,1/12 s"];
  const { ada, kofi } = await startTextGame(t, server, position, { adaServer: proxy });
  proxy.swallow("down");
  await answers(ada, "6", /Ada played pit 6/, kofi);
  proxy.restore();
  proxy.cut();
  await answers(ada, "moves", /Connected again[^]*Moves so far: 6\n/);
});

test("a move typed while offline is made on return", async (t) => {
  const server = await startServer(t);
  const proxy = await startProxy(t, server);
  const { ada, kofi } = await startTextGame(t, server, [], { adaServer: proxy });
  proxy.refusing = true;
  proxy.cut();
  await ada.waitFor(/offline/);
  await answers(ada, "3\n6", /will be sent/);
  proxy.restore();
  await kofi.waitFor(/Ada played pit 6/);
  await answers(ada, "moves", /Moves so far: 3-6\n/);
});

test("players and spectators carry on by themselves through SIGKILL and a restart", async (t) => {
  const server = await startServer(t);
  const common = ["--server", server.url, "--json"];
  const games = await Promise.all(
    [1, 2, 3].map(async (seed) => {
      const host = startKalah(t, ["new", "--clock", "5+0", ...common]);
      const { room, invite } = await printed(host, "joined");
      const guest = startKalah(t, ["join", invite, ...common]);
      const spectator = startKalah(t, ["watch", room, ...common]);
      await Promise.all([reaches(guest), reaches(spectator)]);
      return { players: [host, guest], spectator, random: seededRandom(seed) };
    }),
  );
  const play = (upTo) =>
    Promise.all(games.flatMap(({ players, random }) => players.map((p) => playOn(p, random, upTo))));
  await play(4);
  await Promise.all([play(), reaches(games[0].spectator, ({ step }) => step >= 7).then(() => server.restart())]);

  for (const { players, spectator } of games) {
    const { game, moves, step } = stateOf(players[0]);
    assert.equal((await server.get(`/api/games/${game}`)).json.moves.length, step);
    for (const kalah of [...players, spectator]) {
      assert.equal((await kalah.exit()).code, 0);
      assert.equal(stateOf(kalah).moves, moves);
      const seen = kalah.messages.filter(({ type }) => type === "state");
      assert.ok(seen.every((state) => moves.startsWith(state.moves)));
    }
  }
  assert.match(games[0].spectator.stderr, /offline[^]*Connected again/);
});

test("TLS needs a trusted certificate for the right name, and --ca-file is remembered", async (t) => {
  const server = await startServer(t);
  const { port, cert } = await startTlsFront(t, server, "DNS:localhost");
  const home = createHome(t);
  const refusals = [
    [["new", "--server", `wss://localhost:${port}`], /not trusted \(self.signed/],
    [["list", "--server", `https://localhost:${port}`], /not trusted \(self.signed/],
    [["new", "--server", `wss://127.0.0.1:${port}`, "--ca-file", cert], /not trusted \(IP address mismatch/],
    [["new", "--server", `wss://localhost:${port}`, "--ca-file", "missing.pem"], /missing.pem is not a readable/],
    [["new", "--server", `wss://127.0.0.1:${server.port}`], /TLS failed/],
  ];
  for (const [args, reason] of refusals) {
    const { code, stderr } = await runKalah(t, args, { home });
    assert.equal(code, 1);
    assert.match(stderr, reason);
  }
  const made = await runKalah(t, ["new", "--server", `wss://localhost:${port}/ws`, "--ca-file", cert], { home });
  assert.match(made.stdout, new RegExp(`https://localhost:${port}/#/join/`));
  assert.match((await runKalah(t, ["history"], { home })).stdout, /Guest v \(free\)/);

  const other = await startTlsFront(t, server, "DNS:example.test");
  const misnamed = await runKalah(t, ["new", "--server", `wss://localhost:${other.port}`, "--ca-file", other.cert]);
  assert.match(misnamed.stderr, /not trusted \(hostname mismatch/i);
});

test("a broken server neither ends the client nor reaches the terminal", async (t) => {
  const hostile = "\x1b]0;title\x07\x1b[2J\x9b31m\u202e\r";
  const sound = await realState(t);
  const named = { ...sound.players, north: { id: 2, name: hostile, connected: true } };
  const state = { ...sound, players: named, moves: hostile, game: hostile };
  const misbehave = (socket, send) => {
    for (const junk of ["", "{", "null", "[".repeat(50_000), hostile, Buffer.from([0xff, 0x1b])]) socket.send(junk);
    for (const field of Object.keys(state)) send({ ...state, [field]: { [hostile]: [-1e300] } });
    send(state);
    send({ type: hostile });
    send({ type: "error", code: hostile, message: hostile });
    send({ type: "link", secret: hostile });
  };
  for (const flags of [[], ["--json"]]) {
    const troubles = [
      (socket) => socket.close(1011, hostile),
      (socket) => socket.send("x".repeat(3 << 20)),
      (socket) => socket._socket.write(Buffer.from([0x8f, 0x00])),
      (_, send) => send({ ...state, status: "over", turn: null, result: { winner: "north", reason: hostile } }),
    ];
    const onRequest = (request, send, socket) => {
      send(joinedAs(request, state));
      misbehave(socket, send);
      troubles.shift()(socket, send);
    };
    const kalah = startKalah(t, ["new", "--server", await startImpostor(t, onRequest, { urls: [hostile] }), ...flags]);
    await kalah.waitFor(/wins|"over"/);
    kalah.endInput();
    assert.equal((await kalah.exit()).code, 0);
    assert.doesNotMatch(kalah.output.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
    if (flags.length > 0) assert.equal(stateOf(kalah).status, "over");
  }

  const page = { rooms: [state], next: hostile, type: "error", message: hostile };
  for (const status of [200, 500]) {
    const { stdout, stderr } = await runKalah(t, ["list", "--server", await startImpostor(t, null, { page, status })]);
    assert.match(stdout + stderr, /\uFFFD\]0;title/);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  }
});

test("a move that meets `unavailable` is resent unchanged", async (t) => {
  const state = await realState(t);
  const moves = [];
  const address = await startImpostor(t, (request, send) => {
    if (request.type === "create") return [joinedAs(request, state), state].forEach(send);
    moves.push(request);
    send({ type: "error", id: request.id, code: "unavailable", message: "The database is away." });
  });
  const kalah = startKalah(t, ["new", "--server", address]);
  await answers(kalah, "3", /The database is away\. Trying again/);
  await until(() => moves.length >= 2);
  assert.deepEqual(moves[1], moves[0]);
  assert.equal(moves[0].pit, 3);
});

test("the history gives each game's date in the reader's time zone", async (t) => {
  const server = await startServer(t);
  const home = createHome(t);
  await runKalah(t, ["new", "--server", server.url], { home });
  const page = JSON.parse((await runKalah(t, ["history", "--json"], { home })).stdout);
  page.games[0].date = "2026-12-25T11:54:00Z";
  const history = ["history", "--server", await startImpostor(t, null, { page })];
  // These are Auckland's summer time and Pago Pago's time, in a form that needs no time zone database.
  assert.match((await runKalah(t, history, { env: { TZ: "NZDT-13" } })).stdout, / 2026-12-26 /);
  assert.match((await runKalah(t, history, { env: { TZ: "SST11" } })).stdout, / 2026-12-25 /);
});

test("with no server there, the error says what to do", async (t) => {
  const server = await startServer(t);
  await server.stop();
  for (const command of ["new", "history"]) {
    const { code, stderr } = await runKalah(t, [command, "--server", server.url]);
    assert.equal(code, 1);
    assert.match(stderr, /Cannot reach .*refused[^]*--server/);
  }
});
