import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { playMove, playMoves, startGame, startProxy, startServer, until } from "../support/index.mjs";
import { dropNotifications, newDatabase, startCluster, startPostgres, throughPort } from "./cluster-support.mjs";
import { assertOutageCostsNothing, insist, startCrowd, untilReady } from "./store-support.mjs";

const longClock = { clock: { initial: 300, increment: 0 } };

function playersOn(cluster, crowd, node) {
  return crowd.players.filter(({ client }) => cluster.nodeOf(client) === node);
}

function busiestNode(cluster, crowd) {
  const load = (node) => playersOn(cluster, crowd, node).length;
  return [...cluster.nodes].sort((a, b) => load(b) - load(a))[0];
}

test("losing a node costs nothing", async (t) => {
  const cluster = await startCluster(t);

  await t.test("SIGKILL: its players are playing again within 2 s", async (t) => {
    const crowd = await startCrowd(t, cluster);
    const node = busiestNode(cluster, crowd);
    const stranded = playersOn(cluster, crowd, node);
    const killed = performance.now();
    await node.kill();
    await crowd.until(() => stranded.every(({ seatedAt }) => seatedAt > killed));
    await crowd.advance();
    const away = Math.round(performance.now() - killed);
    t.diagnostic(`every player had moved again after ${away} ms`);
    assert.ok(away < 2000, `${away} ms`);
    await crowd.assertNothingLost();
    await node.start();
  });

  await t.test("a rolling restart of all nodes", async (t) => {
    const crowd = await startCrowd(t, cluster, { thinkMs: 100 });
    for (const node of cluster.nodes) {
      const clients = playersOn(cluster, crowd, node).map(({ client }) => client);
      assert.equal((await node.stop()).code, 0);
      for (const client of clients) assert.equal((await client.closed()).code, 1012);
      await crowd.advance();
      await node.start();
    }
    await crowd.advance();
    await crowd.assertNothingLost();
  });
});

// These mostly wait, so they do it together.
describe("long faults", { concurrency: true }, () => {
  test("a node frozen for 10 s stops nobody, and doubles nothing when it wakes", async (t) => {
    const cluster = await startCluster(t);
    const crowd = await startCrowd(t, cluster, { thinkMs: 150, silenceMs: 1500 });
    const node = busiestNode(cluster, crowd);
    const index = cluster.nodes.indexOf(node);
    const patient = await startGame(cluster.on(index, (index + 1) % 3));

    node.process.signal("SIGSTOP");
    const frozen = performance.now();
    const delayedMove = patient.ada.call("move", { room: patient.room, step: 0, pit: 1 });
    await crowd.until(() => playersOn(cluster, crowd, node).length === 0);
    await crowd.advance();
    await patient.kofi.state(patient.room, ({ players }) => !players.south.connected);
    await crowd.until(() => performance.now() - frozen > 10_000);
    node.process.signal("SIGCONT");

    await delayedMove;
    await patient.kofi.state(patient.room, ({ step, players }) => step === 1 && players.south.connected);
    await untilReady(node);
    await crowd.advance();
    await crowd.assertNothingLost();
    assert.deepEqual(await crowd.stored(node), crowd.confirmed());
  });

  test("a crash and restart of PostgreSQL loses nothing, closes nothing and charges no clock", async (t) => {
    const postgres = await startPostgres(t);
    const cluster = await startCluster(t, postgres.url);
    const crowd = await startCrowd(t, cluster, { thinkMs: 100 });
    const clients = crowd.players.map(({ client }) => client);
    const game = await startGame(cluster.on(0, 1), longClock);
    await playMoves(game, [1, 1]);

    await assertOutageCostsNothing(cluster.nodes[0], game, {
      fail: () => postgres.control("stop", "--mode", "immediate"),
      mend: () => postgres.control("start"),
    });
    await crowd.advance();
    await postgres.control("restart", "--mode", "fast");
    await crowd.advance();
    await crowd.assertNothingLost();
    await game.kofi.state(game.room, ({ players }) => players.south.connected);
    assert.ok(clients.every(({ closure }) => !closure));
    for (const { log } of cluster.nodes) assert.ok(!log.includes(new URL(postgres.url).password));
  });

  test("nothing is confirmed or shown while a synchronous standby is away", async (t) => {
    const postgres = await startPostgres(t);
    const server = await startServer(t, { database: postgres.url });
    const game = await startGame(server, longClock);
    await playMoves(game, [1, 1]);
    const requireStandby = (name) =>
      postgres.sql(`ALTER SYSTEM SET synchronous_standby_names = '${name}'`, "SELECT pg_reload_conf()");
    const waiting = () => postgres.sql("SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
    await assertOutageCostsNothing(server, game, {
      fail: () => requireStandby("absent").then(() => until(waiting)),
      mend: () => requireStandby(""),
    });
  });

  test("with every notification dropped, everyone still converges", async (t) => {
    const filter = await dropNotifications(t, await newDatabase(t));
    const cluster = await startCluster(t, filter.url);
    const crowd = await startCrowd(t, cluster, { games: 3 });
    const game = await startGame(cluster.on(0, 1));
    const spectator = await cluster.on(2).connect();
    await spectator.call("watch", { room: game.room });
    const { board } = await playMove(game, 1);
    assert.deepEqual((await spectator.state(game.room, ({ step }) => step === 1)).board, board);
    await game.ada.close();
    await spectator.state(game.room, ({ players }) => !players.south.connected);
    await crowd.assertNothingLost();
    assert.ok(filter.dropped > 0);
  });

  test("a move whose commit is never acknowledged is stored once", async (t) => {
    const database = await newDatabase(t);
    const link = await startProxy(t, { port: new URL(database).port });
    const server = await startServer(t, { database: throughPort(database, link.port) });
    const witness = await startServer(t, { database });
    const { ada, kofi, room } = await startGame(server);
    const { game } = await ada.state(room);
    const stored = async () => (await witness.get(`/api/games/${game}`)).json.moves;

    link.swallow("down");
    const move = { room, step: 0, pit: 3 };
    await ada.refused("unavailable", "move", move);
    link.restore();
    await insist(ada, "move", move);
    await until(async () => (await stored()).length > 0);
    assert.deepEqual(await stored(), [{ seat: "south", pit: 3 }]);
    assert.equal((await kofi.state(room, ({ step }) => step > 0)).moves, "3");
  });
});
