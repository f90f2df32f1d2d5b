import { test } from "node:test";
import { assertAccessible, openPage, phone, sees } from "../support/browser.mjs";
import { press } from "../support/class-pages.mjs";
import { lessons } from "../support/class.mjs";
import { startServer } from "../support/index.mjs";

const tap = (page, pit) => page.locator(`button.playable[data-place$="${pit}"]`).click();

test("anyone can play through both games' lessons on a phone", async (t) => {
  const page = await openPage(t, await startServer(t), "/#/learn", phone);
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
