import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { playMove, startGame, startServer, until } from "../support/index.mjs";
import { connectWhenAdmitted, from, metric, openSocket, trustLoopback } from "./limits-support.mjs";

const onLinux = { skip: process.platform !== "linux" && "needs /proc and prlimit" };
const twoEach = ["--max-connections-per-address", "2"];

test("an address that has its share of connections is told so, whatever it claims to be", onLinux, async (t) => {
  const server = await startServer(t, { rateLimits: true, args: twoEach });
  const game = await startGame(server);
  await assert.rejects(server.connect(from("192.0.2.1")), /429/);
  assert.match((await server.get("/healthz")).json.message, /Too many connections from your address/);
  await server.connect({ localAddress: "127.0.0.2" });
  await playMove(game, 1);
  await game.kofi.close();
  await connectWhenAdmitted(server);
});

test("behind a trusted proxy, connections count by the forwarded address, and IPv6 by its /64", async (t) => {
  const server = await startServer(t, { rateLimits: true, args: [...twoEach, ...trustLoopback] });
  const first = await server.connect(from("2001:db8:0:1::1"));
  await server.connect(from("2001:db8:0:1::2"));
  await assert.rejects(server.connect(from("2001:db8:0:1::3")), /429/);
  await assert.rejects(server.connect(from("192.0.2.1, 2001:db8:0:1::3")), /429/);
  await server.connect(from("2001:db8:0:2::1"));
  await first.close();
  await connectWhenAdmitted(server, from("2001:db8:0:1::3"));
});

test("a full server says so, and goes on with its games", async (t) => {
  const server = await startServer(t, { args: ["--max-connections", "2"] });
  const game = await startGame(server);
  const refusal = await server.get("/");
  assert.deepEqual([refusal.status, refusal.json.code], [503, "unavailable"]);
  await playMove(game, 1);
  await game.kofi.close();
  await connectWhenAdmitted(server);
});

test("by default, 500 pupils behind one address load the page and start games", async (t) => {
  const server = await startServer(t, { rateLimits: true, args: ["--http-timeout", "600"] });
  const games = [];
  while (games.length < 250) {
    // Each browser leaves the connection that fetched the page open.
    await Promise.all(Array.from({ length: 50 }, () => openSocket(t, server)));
    games.push(...(await Promise.all(Array.from({ length: 25 }, () => startGame(server)))));
  }
  await Promise.all(games.map((game) => playMove(game, 1)));
  assert.equal(await metric(server, "kalah_sockets"), 1001);
});

test("the descriptor limit is raised, and connections stay within it", onLinux, async (t) => {
  const server = await startServer(t, { prefix: ["prlimit", "--nofile=100:400"] });
  assert.match(readFileSync(`/proc/${server.process.pid}/limits`, "utf8"), /Max open files +400 +400/);
  const limit = await metric(server, "kalah_sockets_limit");
  assert.ok(limit > 200 && limit < 400, `the limit is ${limit}`);
});

test("running out of descriptors neither spins nor ends accepting", onLinux, async (t) => {
  const server = await startServer(t);
  const { pid } = server.process;
  const game = await startGame(server);
  execFileSync("prlimit", [`--pid=${pid}`, `--nofile=${readdirSync(`/proc/${pid}/fd`).length + 10}`]);
  const crowd = await Promise.all(Array.from({ length: 30 }, () => openSocket(t, server)));
  await server.process.waitFor(/Cannot accept connections for now: Too many open files/);

  // A thread that spins is always ready to run, however busy the machine is.
  const isAsleep = () => /\) S /.test(readFileSync(`/proc/${pid}/task/${pid}/stat`, "utf8"));
  let asleep = 0;
  await until(() => (asleep = isAsleep() ? asleep + 1 : 0) >= 10);
  await playMove(game, 1);

  for (const { socket } of crowd) socket.destroy();
  await server.connect();
  assert.equal(server.log.match(/Cannot accept/g).length, 1);
});
