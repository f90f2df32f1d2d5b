import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createHome, runKalah, startKalah, startServer, until } from "../support/index.mjs";
import { answers } from "./cli-support.mjs";

async function openClass(t, server, flags = []) {
  const home = createHome(t);
  const made = await runKalah(t, ["class", "create", "Year", "4", "--server", server.url, ...flags], { home });
  const [, link, code, teacherLink] = made.stdout.match(/(http\S+\/class\/(\S+))[^]*(http\S+\/teacher\/\S+)/);
  return { teacher: { home }, link, code, teacherLink };
}

test("a teacher runs two rounds through a restart, and exports them", async (t) => {
  const server = await startServer(t);
  const { teacher, link, code } = await openClass(t, server, ["--position", "1/3 1/0 s"]);
  const desk = startKalah(t, ["class", "follow"], teacher);
  await desk.waitFor(/Year 4, join code/);
  const pupils = [
    startKalah(t, ["class", "join", link, "--name", "Máté"]),
    startKalah(t, ["join", code, "--server", server.url, "--name", "Bo"]),
  ];
  await Promise.all([desk.waitFor(/Máté joined/), desk.waitFor(/Bo joined/)]);

  assert.match((await runKalah(t, ["class", "pair"], teacher)).stdout, /Round 1:\n.*(Máté v Bo|Bo v Máté)/);
  assert.match((await runKalah(t, ["class", "pair"], teacher)).stderr, /1 game still in play/);
  await answers(desk, "pause", /teacher has paused/, pupils[0]);
  await answers(desk, "continue\nboard 1", /[|│] +1 +[|│]/);
  for (const pupil of pupils) pupil.type("1");
  await desk.waitFor(/wins, 4 to 1[^]*Every game has ended/);

  await server.restart();
  await desk.waitFor(/Connected again/);
  // The desk may still hold the class as it was before the restart, so a new client asks the server.
  await until(async () => {
    const { stdout } = await runKalah(t, ["class", "follow"], { ...teacher, input: "quit\n" });
    return /POINTS\n.*\n.*\n/.test(stdout) && !stdout.includes("not connected");
  });
  await answers(desk, "pair", /Round 2:[^]*Every game has ended/);
  for (const pupil of pupils) await pupil.waitFor(/Nashinda!/);

  assert.equal((await runKalah(t, ["class", "export", "--output", "out"], teacher)).code, 0);
  assert.match(readFileSync(join(teacher.home, "out/standings.csv"), "utf8"), /Máté/);
  const ambiguous = await runKalah(t, ["replay", "out/records.txt"], teacher);
  assert.match(ambiguous.stderr, /holds 2 games\. Choose one with --number:\n.*Máté/);
  const chosen = await runKalah(t, ["replay", "out/records.txt", "--number", "2", "--json"], teacher);
  assert.equal(JSON.parse(chosen.stdout).position, "0/4 0/1 -");
});

test("a teacher and two pupils can share one computer, and each comes back as themselves", async (t) => {
  const server = await startServer(t);
  const { teacher, code } = await openClass(t, server);
  for (const name of ["Ann", "Bo", "ann"]) {
    const { stdout } = await runKalah(t, ["class", "join", code, "--name", name], teacher);
    assert.match(stdout, new RegExp(`You are in Year 4 as ${name}\\.`, "i"));
  }
  assert.match((await runKalah(t, ["class", "join"], teacher)).stdout, /as Ann\./);
  const { stdout } = await runKalah(t, ["class", "follow"], { ...teacher, input: "quit\n" });
  assert.deepEqual(stdout.match(/^\w+(?= +0)/gm), ["Ann", "Bo"]);
});

test("the private link teaches from another computer, and a removed pupil is told", async (t) => {
  const server = await startServer(t);
  const { link, teacherLink } = await openClass(t, server);
  const pupil = startKalah(t, ["class", "join", link, "--name", "Ann"]);
  await pupil.waitFor(/You are in/);
  const laptop = { home: createHome(t) };
  assert.match((await runKalah(t, ["class", "pair"], laptop)).stderr, /You teach no such class/);
  assert.match((await runKalah(t, ["class", "follow", teacherLink], { ...laptop, input: "quit\n" })).stdout, /Ann/);
  assert.match((await runKalah(t, ["class", "pair"], laptop)).stdout, /Round 1:\n.*Ann/);
  await pupil.waitFor(/Ann \(you\)/);

  const [id, secret] = teacherLink.split("/").slice(-2);
  const browser = await server.connect();
  await browser.call("class_open", { class: id, secret });
  await browser.call("class_remove", { class: id, pupil: (await browser.classView(id)).pupils[0].id });
  const { code, stderr } = await pupil.exit();
  assert.equal(code, 1);
  assert.match(stderr, /no longer in this class/);
});
