import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, openPage, phone } from "../support/browser.mjs";
import * as ui from "../support/browser-game.mjs";
import { lookUp, startProxy, startServer, until } from "../support/index.mjs";

const { button, place, sees } = ui;
const wideName = "W".repeat(32);
const clock = { initial: 5400, increment: 0 };
const sized = (width, height) => ({ ...phone, viewport: { width, height }, deviceScaleFactor: 1 });

/** Each match of each selector must lie wholly on the screen, with nothing over it. */
async function assertInView(page, ...selectors) {
  const faults = await page.evaluate(
    ([selectors, screen]) => {
      scrollTo(0, 0);
      return selectors.flatMap((selector) => {
        const all = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
        const faultOf = (element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          if (left < 0 || top < 0 || right > screen.width || bottom > screen.height)
            return `is off the screen, down to ${bottom}`;
          const points = [0.2, 0.5, 0.8].map((part) => [left + part * (right - left), top + part * (bottom - top)]);
          return points.every(([x, y]) => element.contains(document.elementFromPoint(x, y))) ? null : "is covered";
        };
        return (all.length === 0 ? ["is missing"] : all.map(faultOf).filter(Boolean)).map(
          (fault) => `${selector} ${fault}`,
        );
      });
    },
    [selectors, page.viewportSize()],
  );
  if (process.env.KALAH_PICTURES) await page.screenshot({ path: `${process.env.KALAH_PICTURES}/${Date.now()}.png` });
  assert.deepEqual(faults, []);
}

for (const [width, height] of [
  [375, 553],
  [360, 640],
  [360, 740],
  [740, 340],
]) {
  test(`at ${width}×${height} the board, the clocks, any offer and the result are in view`, async (t) => {
    const server = await startServer(t);
    const friend = await server.connect({ name: wideName });
    const position = "0,0,0,0,1,1/28 1,0,2,0,1,0/14 s";
    const { room, invite } = await friend.call("create", { seat: "north", clock, position });
    const page = await openPage(t, server, `/#/join/${invite}`, sized(width, height));
    await ui.acceptInvite(page, "M".repeat(32));
    const inView = (...more) => assertInView(page, ".hollow", ".clock", ".tally", ...more);
    await inView(".status");
    await place(page, "s6").click();
    await friend.state(room, ({ step }) => step === 1);
    await friend.call("offer", { room, step: 1, what: "draw" });
    await button(page, "Accept").waitFor();
    await inView(".prompt", ".prompt button");
    await button(page, "Decline").click();
    for (let phrases = 0; phrases < 2; phrases++) await friend.call("say", { room, phrase: "good_move" });
    await page.locator(".bubble").waitFor();
    await assertInView(page, ".hollow", ".clock", ".bubble");

    await place(page, "s5").click();
    await button(page, "Rematch").waitFor();
    await sees(page, "The count: pits refilled, and 7 left over");
    await inView(".result h2", ".result .primary");
    await friend.call("offer", { room, step: 2, what: "rematch" });
    await button(page, "Accept").waitFor();
    await inView(".result h2", ".prompt", ".result button");
    await assertAccessible(page);
  });
}

test("on a small phone the computer's name and level are whole", async (t) => {
  const page = await openPage(t, await startServer(t), "/#/new/computer", sized(360, 640));
  await button(page, "Start the game").click();
  const plate = page.locator(".plate", { hasText: /Computer.*level \d/ });
  const isCut = (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 2;
  for (const part of ["bdi", ".hint"]) assert.equal(await plate.locator(part).evaluate(isCut), false, part);
  await place(page, "s1").click();
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await page.getByRole("heading", { name: "Computer wins" }).waitFor();
});

test("a refusal covers nothing, and can be dismissed", async (t) => {
  const { page, kofi, room } = await ui.gameInBrowser(t, await startServer(t), { clock }, sized(375, 553));
  for (let offers = 0; offers < 3; offers++) {
    await button(page, "Offer a draw").click();
    await button(page, "Withdraw").click();
    await sees(page, "The offer was withdrawn");
  }
  await kofi.state(room, (state) => state.offer_withdrawn);
  await button(page, "Offer a draw").click();
  await sees(page, "asked that three times");
  await assertInView(page, ".hollow", ".clock", ".prompt", ".prompt button");
  await button(page, "OK").click();
  await sees(page, "Your turn");
});

test("a double tap takes back one move and leaves a question open, and a late tap draws no game", async (t) => {
  const server = await startServer(t);
  const { page, kofi, room, at } = await ui.gameInBrowser(t, server, { seat: "south" }, sized(360, 640));
  const middleOf = async (target) => {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await kofi.call("move", { room, step: 0, pit: 1 });
  await sees(page, "Your turn");
  assert.ok(await button(page, "Take back").isDisabled());
  await place(page, "n1").click();
  await at(2);
  await page.mouse.dblclick(...(await middleOf(button(page, "Resign"))));
  await button(page, "Cancel").click();

  await kofi.call("offer", { room, step: 2, what: "takeback" });
  const accept = await middleOf(button(page, "Accept"));
  await kofi.call("offer", { room, step: 2, what: "draw" });
  await sees(page, "offers a draw");
  await until(() => button(page, "Accept").isEnabled());
  await page.mouse.click(...accept);
  assert.equal((await kofi.state(room, ({ offer, seq }) => !offer && seq > 6)).result, null);
  await sees(page, "The draw was declined");
  await kofi.call("offer", { room, step: 2, what: "draw" });
  await button(page, "Accept").click();
  await sees(page, "Both players agreed");
  assert.equal(await page.locator(".commentary > p", { hasText: "declined" }).count(), 0);

  await page.goto("/#/new/together");
  await button(page, "Start the game").click();
  for (const id of ["s1", "n1"]) await page.locator(`.playable[data-place="${id}"]`).click();
  await page.locator('.playable[data-place="s2"]').waitFor();
  await page.mouse.dblclick(...(await middleOf(button(page, "Take back"))), { delay: 60 });
  await until(() => button(page, "Take back").isEnabled());
  assert.equal((await lookUp(kofi, ui.roomShown(page))).moves, "1");
  await page.goto("/#/");
  await sees(page, "North to move");
  await sees(page, "A draw · Both players agreed");
});

test("offline, the page says what is true, and a form that was left does nothing later", async (t) => {
  const server = await startServer(t);
  const site = await startProxy(t, server);
  const { page, kofi, room, at } = await ui.gameInBrowser(t, server, { clock }, { site, ...sized(375, 553) });
  await place(page, "s1").click();
  await at(1);
  await kofi.call("move", { room, step: 1, pit: 1 });
  await sees(page, "Your turn");
  site.refusing = true;
  site.cut();
  await sees(page, "The clock goes on running");
  await place(page, "s2").click();
  await sees(page, "Not sent yet. Keep this page open");
  await assertInView(page, ".hollow", ".clock", ".prompt");
  await page.evaluate(() => (location.hash = "#/new/friend"));
  await button(page, "Make the invite").click();
  await page.getByRole("link", { name: "Kalah" }).click();
  site.refusing = false;
  await at(3);
  await page.locator(".table-card").waitFor();
  await page.getByRole("link", { name: "Two on this screen" }).click();
  await button(page, "Start the game").click();
  await place(page, "s1").waitFor();
  const token = await page.evaluate(() => JSON.parse(localStorage["kalah.v1.token"]));
  assert.equal((await server.get("/api/tables", { token })).json.tables.length, 2);
});

test("on a phone, a tap on a chosen pad's neighbour chooses the neighbour", async (t) => {
  const { page } = await ui.gameInBrowser(t, await startServer(t), { rules: { game: "lily" } }, sized(375, 553));
  for (const size of [sized(375, 553), sized(740, 340)]) {
    await page.setViewportSize(size.viewport);
    for (const pad of [1, 2, 3, 6]) {
      await place(page, `p${pad}`).tap();
      await button(page, `Sow pad ${pad} back`).waitFor();
      await assertInView(page, ".pad", ".way");
    }
  }
});

test("settings from two tabs all hold, and the egg carton reaches small boards", async (t) => {
  const { page } = await ui.gameInBrowser(t, await startServer(t));
  const second = await page.context().newPage();
  await second.goto("/#/");
  for (const [tab, choice] of [
    [page, "Egg carton and beans"],
    [second, "Dark"],
  ]) {
    await tab.bringToFront();
    await button(tab, "Settings").click();
    await tab.getByLabel(choice).click();
  }
  await second.reload();
  await second.locator(".dark .small-carton").waitFor();
  await page.locator(".dark .board.carton").waitFor();
});

test("a double tap on Rematch does not open the review that takes its place", async (t) => {
  const server = await startServer(t);
  const { page, kofi, room } = await ui.gameInBrowser(t, server, { seat: "south" }, sized(360, 640));
  await kofi.call("move", { room, step: 0, pit: 1 });
  await kofi.call("resign", { room });
  await button(page, "Rematch").dblclick({ delay: 60 });
  await kofi.state(room, ({ offer }) => offer?.what === "rematch");
  await until(() => button(page, "Review").isEnabled());
  assert.equal(await page.locator(".review").count(), 0);
});

test("a watching host can call a game off, and the keyboard is never left on nothing", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, "/#/new/friend");
  await page.getByLabel("I only watch").click();
  await button(page, "Make the invite").click();
  await button(page, "Call off").click();
  await sees(page, "called off");

  const focusAfter = async (name, selector) => {
    await page.keyboard.press("Tab");
    await button(page, name).press("Enter");
    await page.locator(`${selector}:focus`).waitFor();
  };
  const kofi = await server.connect();
  const { room, invite } = await kofi.call("create");
  await page.goto(`/#/join/${invite}`);
  await ui.acceptInvite(page, "Ada");
  await kofi.call("move", { room, step: 0, pit: 1 });
  await kofi.call("resign", { room });
  await focusAfter("Rematch", ".prompt button");
  await until(() => button(page, "Review").isEnabled());
  await focusAfter("Review", ".review h2");
  await page.goto("/#/learn");
  await page.locator(".playable[data-place]").first().click();
  await focusAfter("Try again", "button.hollow");
});
