// Promotes a synchronous PostgreSQL standby while games are played. scripts/check-release runs this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { startPostgres } from "../end-to-end/cluster-support.mjs";
import { startCrowd, untilReady } from "../end-to-end/store-support.mjs";
import { onCleanup, startServer, until } from "../support/index.mjs";

const games = 50;
const longestPauseAfterPromotionMs = 15_000;

/** Sends a signal to each of these processes that has not ended by itself. */
function signalAll(pids, signal) {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  }
}

/** Stands for the primary's machine: all its processes stop together, and none says goodbye. */
class Machine {
  #postmaster;
  #frozen = null;

  constructor(postmaster) {
    this.#postmaster = postmaster;
  }

  /** Connections stay open and get no answer, as after a power cut. */
  freeze() {
    signalAll([this.#postmaster], "SIGSTOP");
    const children = execFileSync("pgrep", ["--parent", String(this.#postmaster)], { encoding: "utf8" });
    this.#frozen = children.trim().split("\n").map(Number);
    signalAll(this.#frozen, "SIGSTOP");
  }

  kill() {
    if (!this.#postmaster) return;
    if (!this.#frozen) this.freeze();
    signalAll(this.#frozen, "SIGKILL");
    // The postmaster serves no query. SIGQUIT ends it at once, and unlike SIGKILL lets it free its shared memory.
    for (const signal of ["SIGQUIT", "SIGCONT"]) signalAll([this.#postmaster], signal);
    this.#postmaster = null;
  }
}

async function startDatabases(t) {
  const primary = await startPostgres(t);
  const standby = await startPostgres(t, { standbyOf: primary.url });
  await primary.sql("ALTER SYSTEM SET synchronous_standby_names = '*'", "SELECT pg_reload_conf()");
  await until(() => primary.sql("SELECT pid FROM pg_stat_replication WHERE sync_state = 'sync'"));
  const postmaster = Number.parseInt(await primary.sql("SELECT pg_read_file('postmaster.pid')"));
  const url = primary.url.replace(/\/postgres$/, `,${new URL(standby.url).host}/postgres?connect_timeout=2`);
  return { primary, standby, machine: new Machine(postmaster), url };
}

/** Gives each connection to the next node, so that a game's players are on different ones. */
function inTurn(nodes) {
  let turn = 0;
  return { connect: (options) => nodes[turn++ % nodes.length].connect(options), get: (path) => nodes[0].get(path) };
}

/** Cuts the standby off, and waits until the primary has written moves that the standby will never get. */
async function leaveStandbyBehind({ primary, crowd }) {
  signalAll([Number(await primary.sql("SELECT pid FROM pg_stat_replication"))], "SIGSTOP");
  const before = crowd.confirmed();
  const hasTriedAnother = (table, index) =>
    table.some(({ unanswered }) => unanswered) || crowd.confirmed()[index].length > before[index].length + 1;
  await crowd.until(() => crowd.tables.every(hasTriedAnother));
  await until(() => primary.sql("SELECT pid FROM pg_stat_replication WHERE sent_lsn < pg_current_wal_flush_lsn()"));
}

/** Each game must begin with these moves. A new node is asked, because it remembers nothing of the primary. */
async function assertStandbyHolds(t, { standby, crowd }, confirmed) {
  const witness = await startServer(t, { database: standby.url });
  const stored = await crowd.stored(witness);
  await witness.stop();
  const beginnings = stored.map((moves, game) => moves.slice(0, confirmed[game].length));
  assert.deepEqual(beginnings, confirmed, "The standby lacks confirmed moves");
}

const faults = {
  "is killed": ({ machine }) => machine.kill(),
  "is killed with commits that the standby lacks": async (scene) => {
    await leaveStandbyBehind(scene);
    scene.machine.kill();
  },
  "falls silent": ({ machine }) => machine.freeze(),
};

for (const [fault, strike] of Object.entries(faults)) {
  test(`no move is lost when the primary ${fault}, and its standby is promoted`, async (t) => {
    const { primary, standby, machine, url } = await startDatabases(t);
    const nodes = await Promise.all([0, 1, 2].map(() => startServer(t, { database: url })));
    onCleanup(t, () => machine.kill());
    const crowd = await startCrowd(t, inTurn(nodes), { games, thinkMs: 50 });
    const clients = crowd.players.map(({ client }) => client);
    await crowd.until(() => crowd.confirmed().every((moves) => moves.length >= 20));

    await strike({ primary, machine, crowd });
    const struck = performance.now();
    const before = crowd.confirmed();
    await standby.control("promote");
    const promoted = performance.now();
    const [resumed] = await Promise.all([
      crowd.advance().then(() => performance.now()),
      assertStandbyHolds(t, { standby, crowd }, before),
    ]);

    await crowd.advance();
    await crowd.assertNothingLost();
    for (const node of nodes) {
      await untilReady(node);
      assert.deepEqual(await crowd.stored(node), crowd.confirmed());
    }
    await assertStandbyHolds(t, { standby, crowd }, crowd.confirmed());
    assert.ok(clients.every(({ closure }) => !closure));
    // Presence is not replicated, so each node has to write its own again.
    await crowd.until(() =>
      crowd.players.every(({ state: { players } }) => players.south.connected && players.north.connected),
    );

    const [promotion, pause] = [promoted, resumed].map((time) => Math.round(time - struck));
    t.diagnostic(
      `${before.flat().length} moves were confirmed before the fault, and ${crowd.confirmed().flat().length} in all`,
    );
    t.diagnostic(`the standby was promoted after ${promotion} ms, and every player had moved again after ${pause} ms`);
    assert.ok(resumed - promoted < longestPauseAfterPromotionMs);
  });
}
