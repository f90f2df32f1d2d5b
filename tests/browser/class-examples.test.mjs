import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, button, openPage, sees } from "../support/browser.mjs";
import { place, showsBoard } from "../support/browser-game.mjs";
import { openPupilPage, openTab, openTeacherPage, press, startSchoolServer } from "../support/class-pages.mjs";

const title = "<b>Twice</b>";
const board = (south, southStore, north) => ({
  south: { pits: south, store: southStore },
  north: { pits: north, store: 0 },
});
const start = board([0, 2, 1], 0, [3, 0, 0]);
const afterPit3 = board([0, 2, 0], 1, [3, 0, 0]);
const afterPit2 = board([0, 0, 2], 1, [3, 0, 0]);

async function setStones(teacher, counts) {
  for (const [id, count] of Object.entries(counts)) {
    await place(teacher, id).click();
    await button(teacher.locator(".keypad"), String(count)).click();
  }
}

async function saveExample(teacher) {
  await openTab(teacher, "Examples");
  await press(teacher, "New example");
  await teacher.getByLabel("Title").fill(title);
  await press(teacher, "Clear the board");
  await setStones(teacher, { s2: 2, s3: 1 });
  await press(teacher, "Save the example");
  await sees(teacher, "the game is already over");
  await teacher.reload();
  await setStones(teacher, { n1: 3 });
  await assertAccessible(teacher);
  await button(teacher, "Save the example").dblclick();
  await teacher.getByRole("heading", { name: title }).waitFor();
  await sees(teacher, /^Kalah · 3 pits$/);
}

async function playOnProjector(teacher, projector) {
  const bothShow = (wanted) => Promise.all([teacher, projector].map((page) => showsBoard(page, wanted)));
  await teacher.getByLabel("Show this example on the projector").click();
  await projector.getByRole("heading", { name: title }).waitFor();
  await teacher.getByRole("checkbox", { checked: true }).waitFor();
  await place(teacher, "s3").click();
  await bothShow(afterPit3);
  await Promise.all([teacher.reload(), projector.reload()]);
  await bothShow(afterPit3);
  await press(teacher, "Previous move");
  await bothShow(start);
  await place(teacher, "s2").click();
  await bothShow(afterPit2);
  for (const page of [teacher, projector]) await assertAccessible(page);
}

async function renameOnAnotherDevice(laptop, projector) {
  await openTab(laptop, "Examples");
  await showsBoard(laptop, afterPit2);
  await press(laptop, "Change or rename");
  await laptop.getByLabel("Title").fill("Go again");
  await press(laptop, "Save the example");
  await sees(projector, "Go again");
  await showsBoard(projector, afterPit2);
}

async function analysisWaitsForTheTeacher(classroom, pupil) {
  const [{ state }] = (await classroom.view(({ round }) => round === 1)).games;
  const { room } = state;
  const [kofi] = classroom.pupils;
  if (state.players.south.id === kofi.pupil) await kofi.call("move", { room, step: 0, pit: 3 });
  else await place(pupil, "s3").click();
  await showsBoard(pupil, afterPit3);
  await classroom.teach("class_end", { room, winner: "south" });
  await pupil.locator(".result").waitFor();
  assert.equal(await button(pupil, /review|free board/i).count(), 0);
  await classroom.teach("class_set", { review: true });
  await button(pupil, /free board/).waitFor();
}

test("a teacher takes a position of her own from the editor to the projector, and to a round", async (t) => {
  const server = await startSchoolServer(t);
  const { teacher, classroom, code } = await openTeacherPage(t, server, { rules: { pits: 3 } });
  const { secret } = await classroom.teach("class_link", { for: "projector" });
  const projector = await openPage(t, server, `/#/projector/${classroom.id}/${secret}`);
  const pupil = await openPupilPage(t, server, code, "Ada");
  await classroom.admit("Kofi");
  await classroom.teach("class_add", { names: ["Mei", "Lars"] });

  await saveExample(teacher);
  assert.equal((await classroom.teach("class_examples")).examples.length, 1);
  await playOnProjector(teacher, projector);
  await renameOnAnotherDevice(await openPage(t, server, `/#/teacher/${classroom.id}/${classroom.secret}`), projector);

  await press(teacher, "Start the next round from it");
  await sees(teacher, "The next round starts from “Go again”.");
  await press(teacher, "Start round 1");
  await press(teacher, "Start, with 2 at real boards");
  await showsBoard(pupil, start);
  await sees(pupil, /^Kalah · 3 pits$/);
  await sees(projector, "Set up your board like this.");

  await analysisWaitsForTheTeacher(classroom, pupil);

  await press(teacher, "Use the usual start");
  await press(teacher, "Start round 2");
  await press(teacher, "End them and start");
  await showsBoard(pupil, board([4, 4, 4], 0, [4, 4, 4]));
  await sees(pupil, "Kalah · 3 pits · 4 stones");
  assert.equal(await button(pupil, /review|free board/i).count(), 0);

  await openTab(teacher, "Examples");
  await press(teacher, "Delete the example");
  await button(teacher.getByRole("dialog"), "Delete the example").click();
  await button(teacher, "New example").waitFor();
  assert.equal(await teacher.locator(".example-list").count(), 0);
});
