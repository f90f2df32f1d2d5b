// Usage: KALAH_BIN_DIR=PROGRAMS scripts/with-postgres node tests/released/pin.mjs NUMBER
//
// Has a release's programs write their files into a new folder of that number. It runs as a test, so that the tests'
// helpers clean up after it.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answers, startTextGame } from "../end-to-end/cli-support.mjs";
import { newDatabase } from "../end-to-end/cluster-support.mjs";
import { openPage } from "../support/browser.mjs";
import * as ui from "../support/browser-game.mjs";
import { createClass, openPupilPage } from "../support/class-pages.mjs";
import { programPath, runKalah, startServer } from "../support/index.mjs";
import { stageFormatTwo, visitFormatTwo } from "./format-two.mjs";
import { outputOf, PinnedRelease, sqliteFiles } from "./pinned.mjs";
import { makeLastMove, stageScenes } from "./scenes.mjs";
import { Recorder, replay } from "./transcript.mjs";
import { visit } from "./visit.mjs";

const [number] = process.argv.slice(2);
assert.match(number ?? "", /^\d+$/, "Give the number of the release.");
const release = new PinnedRelease(number);
const save = (name, value) => writeFileSync(release.path(name), `${JSON.stringify(value, null, 2)}\n`);

/** Ada finishes one game in the terminal, leaves another unfinished, and both teaches a class and sits in it. */
async function useTerminal(t, server) {
  const { ada, kofi, homes } = await startTextGame(t, server, ["--clock", "5+3", "--pie"]);
  const home = homes.ada;
  const kalah = async (args, input) => {
    const { code, stdout, stderr } = await runKalah(t, args, { home, input });
    assert.equal(code, 0, stderr);
    return stdout;
  };
  await answers(ada, "3\n6", /Ada played pit 6/, kofi);
  await answers(kofi, "swap", /swap/i, ada);
  await answers(ada, "2\nresign", /Ada resigned/, kofi);
  await Promise.all([ada.stop(), kofi.stop()]);

  mkdirSync(release.path("records"));
  await kalah(["export", "--output", release.path("records/exported.txt")]);
  await kalah(["export", "--json", "--output", release.path("records/exported.json")]);
  await kalah(["play", "--game", "lily"], "1f\n7b\nquit\n");
  cpSync(join(home, "data/kalah/last-game.txt"), release.path("records/last-game.txt"));
  const replays = {};
  for (const file of ["exported.txt", "exported.json", "last-game.txt"]) {
    replays[file] = JSON.parse(await kalah(["replay", "--json", release.path(`records/${file}`)]));
  }

  const { room, invite } = JSON.parse((await kalah(["new", "--json"])).match(/^.*"joined".*$/m)[0]);
  const opponent = await server.connect({ name: "Noor" });
  await opponent.call("join", { code: invite });
  await kalah(["resume"], "3\n");
  const [, code] = (await kalah(["class", "create", "Year", "4"])).match(/\/class\/(\S+)/);
  await kalah(["class", "join", code, "--name", "Gus"]);

  save("terminal-answers.json", { history: JSON.parse(await kalah(["history", "--json"])), replays });
  cpSync(join(home, "data/kalah/profile.json"), release.path("profile.json"));
  return { room, opponent: opponent.token };
}

const storageOf = (page) => page.evaluate("({ local: { ...localStorage }, session: { ...sessionStorage } })");

/** Bea changes her settings, teaches a class and plays Cy, who sits at a second tab. Ivy joins on a tablet. */
async function useBrowser(t, server) {
  const bea = await openPage(t, server, "/#/teacher");
  const tablet = await openPupilPage(t, server, await createClass(bea), "Ivy");
  const classId = ui.roomShown(bea);
  await bea.goto("/#/new/friend");
  await ui.button(bea, "Settings").click();
  for (const label of ["Egg carton and beans", "Dark", "Quiet sounds"]) await bea.getByLabel(label).check();
  await ui.button(bea, "Close").last().click();
  await bea.getByLabel("Your name").fill("Bea");
  await ui.button(bea, "Make the invite").click();
  const invite = await bea.locator(".code").textContent();

  const cy = await bea.context().newPage();
  await cy.goto(`/#/join/${invite}`);
  await cy.getByLabel("Your name").fill("Cy");
  await ui.button(cy, "Take the other seat").click();
  await ui.sees(cy, "Bea to move");
  await bea.bringToFront();
  await ui.place(bea, "s1").click();
  await ui.sees(bea, "Cy to move");

  save("browser-storage.json", {
    firstTab: await storageOf(bea),
    secondTab: await storageOf(cy),
    tablet: await storageOf(tablet),
  });
  return { room: ui.roomShown(bea), classId };
}

/** The lines that newer versions of pg_dump add for psql are left out, because older versions of psql refuse them. */
async function dump(t, database) {
  const text = await outputOf(t, "pg_dump", ["--no-owner", "--no-privileges", database]);
  writeFileSync(release.path("postgres.sql"), text.replace(/^\\(un)?restrict .*\n/gm, ""));
}

test(`pin release ${number}`, async (t) => {
  mkdirSync(release.folder);
  const server = await startServer(t);
  const cast = {
    url: server.url,
    ...(await stageScenes(server)),
    formatTwo: await stageFormatTwo(server),
    terminal: await useTerminal(t, server),
    browser: await useBrowser(t, server),
  };
  save("cast.json", cast);
  await server.stop();

  // Both databases hold the same codes, so that one transcript serves for both.
  const database = await newDatabase(t);
  await outputOf(t, programPath("kalah-server"), ["--database", server.database, "transfer", database]);
  for (const location of [server.database, database]) {
    const last = await startServer(t, { database: location });
    await makeLastMove(last, cast);
    await (location === database ? last.stop() : last.kill());
  }
  for (const name of sqliteFiles) cpSync(join(server.directory, name), release.path(name));
  await dump(t, database);

  const recorder = new Recorder(await release.startOnSqlite(t));
  await visit(recorder, cast);
  await visitFormatTwo(recorder, cast.formatTwo);
  const lines = recorder.exchanges.map((exchange) => `${JSON.stringify(exchange)}\n`);
  writeFileSync(release.path("transcript.jsonl"), lines.join(""));
  await replay(await release.startOnPostgres(t), release.transcript);
});
