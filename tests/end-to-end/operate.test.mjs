import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { playMove, playToEnd, programPath, seededRandom, startGame, startServer, until } from "../support/index.mjs";
import { outputOf, projectFile } from "./deploy-support.mjs";

async function readMetrics(server) {
  const { text, headers } = await server.get("/metrics");
  assert.match(headers["content-type"], /^text\/plain/);
  const samples = text.split("\n").filter((line) => line !== "" && !line.startsWith("#"));
  for (const sample of samples) assert.match(sample, /^[a-z_]+(\{[a-z_]+="[^"]*"\})? [\d.e+-]+$/);
  return new Map(samples.map((sample) => sample.split(" ")).map(([series, value]) => [series, Number(value)]));
}

/** The flags in --help, each with its default or "". CLI11 writes one as "=8" or " [8]", according to its version. */
async function flagsInHelp(t) {
  const help = await outputOf(t, programPath("kalah-server"), ["--help"]);
  const lines = [...help.matchAll(/^ +(--[a-z-]+)(?: [^\s=]+(?:=(\S+)| \[(\S+)\])?)? +\(Env:(\w+)\)/gm)];
  assert.equal(lines.length, help.match(/Env:/g).length);
  return lines.map(([, flag, old, recent, variable]) => ({ flag, usual: old ?? recent ?? "", variable }));
}

test("the table of settings agrees with --help", async (t) => {
  const rows = [...projectFile("docs/deploy.md").matchAll(/^\| `(--[a-z-]+)[^`]*` \| `(\w+)` \| (?:`(.*?)` )?\|/gm)];
  const documented = rows.map(([, flag, variable, usual = ""]) => ({ flag, usual, variable }));
  assert.deepEqual(documented, await flagsInHelp(t));
});

test("the shipped configurations set only variables that the server reads", async (t) => {
  const known = ["KALAH_DOMAIN", "KALAH_UPSTREAM", ...(await flagsInHelp(t)).map(({ variable }) => variable)];
  for (const file of ["deploy/kalah.service", "docker/Dockerfile", "docker/compose.yaml"]) {
    for (const variable of projectFile(file).match(/KALAH_[A-Z_]+/g)) assert.ok(known.includes(variable), variable);
  }
});

test("the proxies' timeouts suit the server's", async (t) => {
  const flags = await flagsInHelp(t);
  const usual = (name) => Number(flags.find(({ flag }) => flag === name).usual);
  assert.ok(projectFile("deploy/nginx.conf").match(/proxy_read_timeout (\d+)s/)[1] > 2 * usual("--ping-interval"));
  assert.ok(projectFile("deploy/Caddyfile").match(/keepalive (\d+)s/)[1] < usual("--http-timeout"));
});

test("the metrics count what happened, and hold every series that the alerts use", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  await playMove(game, 1);
  const { step } = await playMove(game, 1);
  await game.kofi.refused("not_your_turn", "move", { room: game.room, step, pit: 2 });

  const metrics = await readMetrics(server);
  const expected = {
    kalah_connections: 2,
    kalah_rooms: 1,
    kalah_moves_total: 2,
    kalah_store_up: 1,
    kalah_move_seconds_count: 2,
    'kalah_move_seconds_bucket{le="+Inf"}': 2,
    'kalah_refusals_total{code="not_your_turn"}': 1,
  };
  for (const [series, value] of Object.entries(expected)) assert.equal(metrics.get(series), value, series);
  assert.ok(metrics.get("kalah_commit_seconds_count") >= 2);

  const names = new Set([...metrics.keys()].map((series) => series.split("{")[0]));
  for (const name of projectFile("deploy/prometheus/alerts.yml").match(/kalah_\w+/g)) assert.ok(names.has(name), name);
});

test("a JSON log is one object a line, with no secret in it", async (t) => {
  const env = { KALAH_LOG_FORMAT: "json", KALAH_LOG_LEVEL: "debug" };
  const server = await startServer(t, { env, database: 'odd "name"\n.db' });
  const game = await startGame(server);
  await playToEnd(game);
  const { stderr } = await server.stop();

  const entries = stderr
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const { time, level } of entries) {
    assert.ok(Date.parse(time) > 0);
    assert.match(level, /^(debug|info|warning|error)$/);
  }
  assert.ok(entries.some(({ message }) => message.includes('odd "name"')));
  for (const secret of [game.ada.token, game.kofi.token, game.invite]) assert.ok(!server.log.includes(secret));
});

test("a backup taken under load restores every game, with each move confirmed before it began", async (t) => {
  const server = await startServer(t);
  const games = [];
  let backedUp = false;
  const keepPlaying = async (seed) => {
    for (let round = 0; round < 100 && !backedUp; round++) {
      const game = await startGame(server);
      games.push(game);
      await playToEnd(game, seededRandom(seed + round));
    }
  };
  const load = Promise.all([1, 200, 400, 600].map(keepPlaying));
  await until(() => games.length > 6);

  const confirmed = games.map((game) => ({ game, state: game.ada.states.get(game.room) }));
  const backup = join(server.directory, "backup.db");
  await outputOf(t, programPath("kalah-server"), ["backup", backup, "--database", server.database]);
  backedUp = true;
  await load;

  const restored = await startServer(t, { database: backup });
  for (const { game, state } of confirmed) {
    const ada = await restored.connect({ token: game.ada.token });
    await ada.call("join", { code: game.room });
    const found = await ada.state(game.room);
    assert.ok(found.step >= state.step);
    const original = game.ada.messages.findLast(({ type, step }) => type === "state" && step === found.step);
    assert.equal(found.position, original.position);
  }
});
