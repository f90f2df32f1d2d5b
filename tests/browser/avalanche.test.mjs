import assert from "node:assert/strict";
import test from "node:test";
import { playBrowserAgainstTerminal } from "../support/browser-and-terminal.mjs";
import * as ui from "../support/browser-game.mjs";
import { startServer } from "../support/index.mjs";

const avalanche = { sowing: "avalanche", capture: "none" };

test("two friends play Avalanche from browser to terminal", async (t) => {
  const choose = (page) => page.getByRole("radio", { name: "Avalanche" }).check();
  const moves =
    "2 6 5 1 3 1 5 2 6 5 6 3 3 4 3 6 1 3 2 6 5 3 1 6 1 3 2 1 3 3 1 1 2 2 6 6 4 3 6 5 2 2 6 4 3 1 6 4 2 6 5 4 1 6 5 6 2 6";
  const { page } = await playBrowserAgainstTerminal(t, await startServer(t), choose, moves);
  await ui.sees(page, "26 to 22");
  await ui.sees(page, /^Avalanche · 4 stones$/);
  await ui.button(page, "How to play").click();
  await ui.sees(page, "pick them all up and sow on");
  await ui.button(page, /Take the short lesson/).click();
  await page.waitForURL(/learn\/avalanche/);
});

test("two friends play Kalah with the other ending from browser to terminal", async (t) => {
  const choose = async (page) => {
    await page.getByText("House rules").click();
    await page.getByLabel("Only when the player to move has no stones").check();
  };
  const moves = "4 6 5 5 2 4 4 5 5 6 4 3 3 6 5 6 2 4 4 3 5 5 4 6";
  const { page, end } = await playBrowserAgainstTerminal(t, await startServer(t), choose, moves);
  assert.equal(end.rules.ending, "mover");
  await ui.sees(page, "41 to 7");
  await ui.sees(page, "Kalah · 4 stones · ends when you cannot move");
});

/** Ada watches in a browser whose time passes only when the test says so. */
async function slowMotionGame(t, fields) {
  const options = { reducedMotion: "no-preference", prepare: (page) => page.clock.install({ time: 0 }) };
  const game = await ui.gameInBrowser(t, await startServer(t), fields, options);
  await game.page.clock.pauseAt((await game.page.evaluate(() => Date.now())) + 1000);
  const kofiPlays = async (pit, step) => {
    await game.kofi.call("move", { room: game.room, step, pit });
    await ui.button(game.page, /^Skip/).waitFor();
    return game.at(step + 1);
  };
  return { ...game, kofiPlays };
}

test("each pick-up of a chain is shown, and a tap on the board skips the rest without playing", async (t) => {
  const { page, kofiPlays } = await slowMotionGame(t, { rules: avalanche, position: "1,3,2,0,4,2/15 3,0,2,1,4,3/8 n" });
  const { board } = await kofiPlays(5, 0);
  const lit = new Set();
  while (lit.size < 3) {
    await page.clock.runFor(200);
    const places = await page.locator(".hollow.lit").evaluateAll((all) => all.map(({ dataset }) => dataset.place));
    for (const place of places) lit.add(place);
    assert.ok(await ui.button(page, /^Skip/).isVisible());
  }
  assert.deepEqual([...lit], ["s2", "s6", "n3"]);
  await ui.place(page, "s1").click({ force: true });
  await ui.showsBoard(page, board);
  await ui.sees(page, "Your turn");
});

test("the score and the result wait for the chain that ends a game", async (t) => {
  const { page, kofiPlays } = await slowMotionGame(t, {
    rules: avalanche,
    position: "1,0,0,0,0,0/20 0,0,0,0,0,2/25 n",
  });
  const tally = (count) => page.locator('[data-seat="north"] .tally', { hasText: `${count}` }).waitFor();
  const { status } = await kofiPlays(6, 0);
  assert.equal(status, "over");
  await tally(25);
  assert.doesNotMatch(await page.locator(".who").first().innerText(), /point/);
  assert.equal(await page.locator(".result").count(), 0);
  await ui.button(page, /^Skip/).click();
  await page.getByRole("heading", { name: "Kofi wins" }).waitFor();
  await tally(26);
});

test("a long chain on the largest board is over before the watcher's clock starts", async (t) => {
  const fields = { rules: { ...avalanche, pits: 9, stones: 12 }, clock: { initial: 60, increment: 0 } };
  const { page, at, kofiPlays } = await slowMotionGame(t, fields);
  await page.keyboard.press("3");
  await at(1);
  const { board, clock, last } = await kofiPlays(3, 1);
  await ui.sees(page, "Your turn");
  assert.ok(last.relays.length > 20 && clock.running === "south", JSON.stringify({ last, clock }));
  // Leaps leave beats undrawn, as on a slow device.
  const tenthMs = Math.floor(clock.starts_in_ms / 10);
  for (let leap = 0; leap < 9; leap++) await page.clock.fastForward(tenthMs);
  // The page allows for the network's delay, so the clock is not read at the very end of its hold.
  await page.locator(".clock.running", { hasText: "1:00" }).waitFor();
  await page.clock.runFor(tenthMs);
  await ui.showsBoard(page, board);
  await page.clock.runFor(1500);
  await page.locator(".clock.running", { hasText: /0:5[78]/ }).waitFor();
});
