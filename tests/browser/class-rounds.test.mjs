import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, button, openPage, sees, tablet, takesKey } from "../support/browser.mjs";
import {
  createClass,
  giveName,
  openProjectorWindow,
  openPupilPage,
  openTab,
  press,
  startSchoolServer,
} from "../support/class-pages.mjs";
import { until } from "../support/index.mjs";

const names = ["Máté", "李明", "<b>x</b>", "Ada", "Kofi"];
const playable = (page) => page.locator("button.hollow.playable");
const count = (locator, wanted) =>
  until(async () => (await locator.count()) === wanted, { what: `${wanted} of ${locator}` });

/** Every pupil taps their first pit whenever it is their turn, until the teacher sees no game in play. */
async function playRound(teacher, pupils) {
  await until(async () => {
    for (const page of pupils) {
      if ((await playable(page).count()) > 0) await playable(page).evaluateAll((pits) => pits[0]?.click());
    }
    return teacher.getByText("0 playing").isVisible();
  });
}

async function showLesson(teacher, projector) {
  await openTab(teacher, "Teach the rules");
  const showing = teacher.getByLabel("Show these steps on the projector");
  await showing.click();
  await sees(projector, "Step 1 of");
  await teacher.getByRole("checkbox", { checked: true }).waitFor();
  await press(teacher, "Step 7: A capture");
  await sees(projector, "One of your pits is empty");
  assert.equal(await projector.locator(".playable").count(), 0);
  await sees(teacher, "One of your pits is empty");
  await showing.press("2");
  await sees(projector, "Your last stone landed in an empty pit");
  for (const page of [teacher, projector]) await assertAccessible(page);
  await showing.click();
  await projector.locator(".projector-joining .code").waitFor();
}

async function showOneBoard(teacher, projector) {
  const tile = teacher.locator(".game-grid button").last();
  const players = await tile.locator("bdi").allTextContents();
  await tile.click();
  await press(teacher, "Show on the projector");
  await projector.locator(".shown-game .board").waitFor();
  assert.deepEqual(await projector.locator(".projector-stage bdi").allTextContents(), players);
  await assertAccessible(projector);
  await press(teacher, "Close");
  await press(teacher, "Show all boards");
  await count(projector.locator(".game-tile"), 2);
}

test("a teacher, a projector and five pupils learn the rules and play two rounds", async (t) => {
  const server = await startSchoolServer(t);
  const teacher = await openPage(t, server, "/#/teacher");
  await teacher.getByText("Game, rules and clock").click();
  await assertAccessible(teacher);
  const code = await createClass(teacher);
  const projector = await openProjectorWindow(teacher);
  await sees(projector, code);
  assert.equal(await projector.locator(".invitation-address").textContent(), "school.test:8080");

  const typist = await openPage(t, server, "/#/class", tablet);
  await typist.getByLabel("Class code").fill("CCCC CCCC");
  await press(typist, "Next");
  await typist.getByRole("alert").waitFor();
  await assertAccessible(typist);
  await typist.getByLabel("Class code").fill(code.toLowerCase().replace("-", " "));
  await press(typist, "Next");
  await typist.getByLabel("Your first name").waitFor();
  await assertAccessible(typist);
  await giveName(typist, names[0]);
  const pupils = [typist];
  for (const name of names.slice(1)) pupils.push(await openPupilPage(t, server, code, name));
  await sees(projector, "5 here");
  for (const page of [teacher, projector]) for (const name of names) await sees(page, name);
  for (const page of [teacher, projector, typist]) await assertAccessible(page);
  await showLesson(teacher, projector);

  await press(teacher, "Round options");
  await teacher.getByLabel("Rests, for a point").check();
  await teacher.getByLabel("Use other rules").check();
  await teacher.getByLabel("Starting position (optional)").fill("0,0,0,0,2,1/22 0,0,0,0,1,2/20 s");
  await assertAccessible(teacher);
  await press(teacher, "Start round 1");
  await count(projector.locator(".game-tile"), 2);
  await Promise.all(pupils.map((page) => page.locator(".board, .big-choices").waitFor()));
  const seated = await Promise.all(pupils.map((page) => page.locator(".board").count()));
  const resting = pupils[seated.indexOf(0)];
  const playing = pupils.filter((page) => page !== resting);
  await sees(resting, "You have a rest this round");
  await resting.locator(".big-choices button").first().click();
  await resting.locator(".board").waitFor();
  await showOneBoard(teacher, projector);

  await press(teacher, "Eyes on me");
  for (const page of [...pupils, projector]) await sees(page, "Eyes on me!");
  assert.equal(await takesKey(playing[0], "ArrowLeft"), false, "the game is hidden");
  for (const page of [teacher, resting, playing[0]]) await page.reload();
  await sees(playing[0], "Eyes on me!");
  await press(teacher, "Let them play");
  for (const page of [resting, playing[0]]) await page.locator(".board").waitFor();
  for (const page of [teacher, projector, playing[0]]) await assertAccessible(page);
  await playRound(teacher, playing);
  await playing[0].locator(".result").waitFor();
  assert.equal(await button(playing[0], /review/i).count(), 0);

  await press(teacher, "Start round 2");
  await sees(projector, "Round 2");
  await sees(teacher, "2 playing");
  await resting.locator(".plate", { hasText: "you" }).waitFor();
  await playRound(teacher, pupils);

  await press(teacher, "Results");
  assert.equal(await projector.locator(".standings").count(), 0);
  await teacher.getByLabel("Show the standings").click();
  await count(projector.locator(".standings li"), 5);
  const points = await teacher.locator(".results td:nth-child(2)").allTextContents();
  assert.equal(
    points.reduce((sum, text) => sum + Number(text), 0),
    6,
  );
  const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Standings (spreadsheet)")]);
  const csv = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  assert.ok(csv.startsWith("\ufeff") && names.every((name) => csv.includes(name)), csv);

  await teacher.getByLabel("computer’s review").click();
  await button(resting, /review/i).waitFor();
  await assertAccessible(teacher);
  await openTab(teacher, "Settings");
  await button(teacher, "Delete the class").waitFor();
  await assertAccessible(teacher);
});
