import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, openPage, phone } from "../support/browser.mjs";
import { openProjectorWindow, openTeacherPage, press, sees, startSchoolServer } from "../support/class-pages.mjs";
import { lessons } from "../support/class.mjs";

const tap = (page, pit) => page.locator(`button.playable[data-place$="${pit}"]`).click();

test("anyone can play through both games' lessons on a phone", async (t) => {
  const page = await openPage(t, await startSchoolServer(t), "/#/learn", phone);
  for (const steps of [lessons.kalah, lessons.lily]) {
    for (const [index, { move }] of steps.entries()) {
      await sees(page, `Step ${index + 1} of ${steps.length}`);
      if (!move) {
        await tap(page, 1);
        await sees(page, "not the one this step is about");
        await press(page, "Try again");
      }
      await tap(page, parseInt(move ?? "2"));
      if (/[fb]/.test(move ?? "")) await press(page, move.endsWith("f") ? /^Sow pad.*forward/ : /^Sow pad.*back/);
      const next = page.locator(".lesson-controls .primary", { hasText: "Next" });
      await (index + 1 < steps.length ? next.click() : next.waitFor());
    }
    await sees(page, "That is every rule");
    await assertAccessible(page);
    if (steps === lessons.kalah) await press(page, "Learn to play Lily");
  }
  await sees(page, "inspired by Lily Hop");
});

test("the projector follows the teacher through a lesson", async (t) => {
  const { teacher, code } = await openTeacherPage(t, await startSchoolServer(t));
  const projector = await openProjectorWindow(teacher);
  await press(teacher, "Teach the rules");
  await teacher.getByLabel("Show these steps on the projector").click();
  await sees(projector, "Step 1 of");
  await teacher.getByRole("checkbox", { checked: true }).waitFor();
  await press(teacher, "Step 7: A capture");
  await sees(projector, "One of your pits is empty");
  assert.equal(await projector.locator(".playable").count(), 0);
  await tap(teacher, 2);
  await sees(projector, "Your last stone landed in an empty pit");
  await teacher.getByLabel("Show these steps on the projector").click();
  await projector.locator(".projector-joining").getByText(code).waitFor();
});
