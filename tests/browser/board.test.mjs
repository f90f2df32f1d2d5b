import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, laptop, phone, projector } from "../support/browser.mjs";
import * as ui from "../support/browser-game.mjs";
import { startServer } from "../support/index.mjs";

const moving = { reducedMotion: "no-preference" };

/** Records each value that a store's numeral takes, and each callout, in order. */
async function recordShowing(page) {
  await page.evaluate(() => {
    window.shown = [];
    const latest = {};
    new MutationObserver(() => {
      for (const selector of ['[data-numeral="s"]', ".callout"]) {
        const text = document.querySelector(selector)?.textContent;
        if (text && text !== latest[selector]) window.shown.push((latest[selector] = text));
      }
    }).observe(document.querySelector(".board"), { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => window.shown);
}

test("an extra turn, a capture, the sweep and the count are each shown and named", async (t) => {
  const server = await startServer(t);
  const { page } = await ui.gameInBrowser(t, server, { position: "1,0,1/4 2,3,0/1 s" }, moving);
  const shown = await recordShowing(page);
  await ui.place(page, "s3").click();
  await ui.sees(page, "The last one reached the store: extra turn!");
  await page.locator('.board[data-settled="true"]').waitFor();
  await ui.place(page, "s1").click();
  await ui.sees(
    page,
    "landed in an empty pit and took the 3 opposite. A row is empty, so the final sweep gives 2 stones to Kofi.",
  );
  await page.locator(".callout", { hasText: "Nashinda!" }).waitFor();
  const counts = ["7", "5", "3", "+3"];
  assert.deepEqual(await shown(), ["4", "5", "Extra turn!", "Capture! +4", "9", "Final sweep", ...counts, "Nashinda!"]);
  await ui.sees(page, "3 more than half: 9 to 3");
});

test("a double click moves once, and the next move need not wait for the sowing", async (t) => {
  const server = await startServer(t);
  const { page, at } = await ui.gameInBrowser(t, server, { position: "0,1,1,1,1,14/12 1,1,1,1,1,1/12 s" }, moving);
  await ui.place(page, "s6").hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await ui.sees(page, "extra turn");
  }
  await page.keyboard.press("1");
  const { moves, board } = await at(2);
  assert.equal(moves, "6-1");
  await ui.showsBoard(page, board);
  assert.equal(await page.locator(".stone").count(), 48);
});

test("on every screen and in either seat, numerals are readable and your store is on your right", async (t) => {
  const server = await startServer(t);
  const position = "30,4,4,4,4,4/0 4,4,4,4,4,4/0 s";
  const { page } = await ui.gameInBrowser(t, server, { seat: "south", position }, { deviceScaleFactor: 1 });
  const box = (id) => ui.place(page, id).boundingBox();
  for (const { viewport } of [phone, { viewport: { width: 740, height: 360 } }, laptop, projector]) {
    await page.setViewportSize(viewport);
    await page.locator(viewport.width < viewport.height ? ".board.upright" : ".board:not(.upright)").waitFor();
    const [mine, theirs, pit] = await Promise.all(["n", "s", "n1"].map(box));
    assert.ok(mine.x > theirs.x, `store at ${viewport.width} px`);
    assert.ok(Math.min(pit.width, pit.height) >= 44, `touch target at ${viewport.width} px`);
    const unreadable = await page.locator("[data-numeral]").evaluateAll(
      (numerals) =>
        numerals.filter((numeral) => {
          const { left, top, right, bottom } = numeral.getBoundingClientRect();
          const inView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          return !inView || parseFloat(getComputedStyle(numeral).fontSize) < 14;
        }).length,
    );
    assert.equal(unreadable, 0, `numerals at ${viewport.width} px`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  }
  await ui.button(page, "Flip the board").click();
  assert.ok((await box("s")).x > (await box("n")).x);

  await ui.button(page, "Settings").click();
  for (const choice of ["Egg carton and beans", "Dark", "Quiet sounds"]) await page.getByLabel(choice).check();
  await assertAccessible(page);
  await page.reload();
  await page.locator(".dark .board.carton").waitFor();
  assert.ok((await box("s")).x > (await box("n")).x, "the board is still flipped");
});

test("the pie swap, looking back, offers and phrases all work, and are announced", async (t) => {
  const server = await startServer(t);
  const { page, kofi, room, at } = await ui.gameInBrowser(t, server, { seat: "south", rules: { pie: true } });
  const start = await at(0);
  await kofi.call("move", { room, step: 0, pit: 1 });
  await ui.button(page, "Swap sides").click();
  await ui.hears(page, "Ada swapped sides");

  await ui.button(page, "Go to the start").click();
  await ui.showsBoard(page, start.board);
  await kofi.call("move", { room, step: 2, pit: 1 });
  await ui.hears(page, "Your turn");
  await ui.sees(page, "Starting position");
  assert.equal(await page.locator(".hollow.playable").count(), 0);
  await ui.button(page, "Back to the game").click();
  const { board } = await at(3);
  await ui.showsBoard(page, board);

  await kofi.call("offer", { room, step: 3, what: "draw" });
  await ui.hears(page, "Kofi offers a draw.");
  await assertAccessible(page);
  await ui.button(page, "Decline").click();
  await ui.sees(page, "The draw was declined.");

  await ui.place(page, "s6").click();
  await ui.sees(page, "Kofi to move");
  await page.keyboard.press("ArrowLeft");
  await ui.sees(page, "Move 3 of 4");
  await page.keyboard.press("ArrowRight");
  await ui.button(page, "Take back").click();
  await kofi.state(room, ({ offer }) => offer?.what === "takeback");
  await kofi.call("answer", { room, step: 4, what: "takeback", accept: true });
  await ui.hears(page, "The move was taken back.");
  await ui.showsBoard(page, board);

  // The page still holds the frame of the fourth move that was taken back.
  await page.keyboard.press("5");
  await at(6);
  await kofi.call("move", { room, step: 6, pit: 2 });
  await ui.showsBoard(page, (await at(7)).board);
  await page.route("**/api/games/*", (route) => route.abort());
  await page.keyboard.press("ArrowLeft");
  await ui.sees(page, "Fetching move 4…");

  await kofi.call("say", { room, phrase: "good_move" });
  await ui.hears(page, "Kofi: “Good move!”");
  await page.getByText("Say something").click();
  await ui.button(page, "Thanks!").click();
  await kofi.message(({ phrase }) => phrase === "thanks");

  await ui.button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await ui.hears(page, "Kofi wins. Ada resigned.");
});
