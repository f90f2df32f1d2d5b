import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { assertAccessible, insecureHost, openPage, phone } from "../support/browser.mjs";
import * as ui from "../support/browser-game.mjs";
import { seededRandom, startKalah, startServer, until } from "../support/index.mjs";

test("two browsers play a whole game over plain HTTP, with a spectator, a reload and a rematch", async (t) => {
  const server = await startServer(t);
  const school = { url: `http://${insecureHost}:${server.port}` };
  const ada = await openPage(t, school);
  assert.equal(await ada.evaluate(() => isSecureContext), false);
  await ada.getByRole("link", { name: "Play a friend" }).click();
  await ada.getByLabel("Your name").fill("Ada");
  await ada.getByText("House rules").click();
  await ada.getByLabel("Any number of stones").selectOption("2");
  await assertAccessible(ada);
  await ui.button(ada, "Make the invite").click();

  await ui.button(ada, "Copy: Invite link").click();
  await ui.button(ada, "Copied").waitFor();
  await assertAccessible(ada);
  const invite = await ada.getByRole("textbox", { name: "Invite link", exact: true }).inputValue();
  const sam = await openPage(t, school, await ada.getByRole("textbox", { name: "Link for spectators" }).inputValue());
  const kofi = await openPage(t, school, invite, phone);
  await ui.sees(kofi, "Ada invites you to play");
  await assertAccessible(kofi);
  await ui.acceptInvite(kofi, "Kofi");
  await until(async () => (await ada.title()).includes("Your turn"));
  assert.doesNotMatch(await kofi.title(), /Your turn/);

  const room = ui.roomShown(ada);
  const observer = await server.connect();
  await observer.call("watch", { room });
  const pages = { south: ada, north: kofi };
  const random = seededRandom(3);
  const end = await ui.playOut(observer, room, async (state) => {
    if (state.step === 6) {
      await kofi.reload();
      for (const page of [ada, kofi, sam]) await ui.showsBoard(page, state.board);
    }
    await ui.showsBoard(pages[state.turn], state.board);
    await ui.clickMove(pages[state.turn], state, random.pick(state.legal));
  });

  const { winner } = end.result;
  const most = end.board[winner].store;
  for (const page of [ada, kofi, sam]) await ui.sees(page, `${most - 12} more than half: ${most} to ${24 - most}`);
  await ui.sees(sam, "Nashinda!");
  const counted = await ui.numeralsShown(sam);
  assert.deepEqual(
    [counted[`${winner[0]}1`], counted[`${winner[0]}6`], counted[winner[0]]],
    ["2", "2", `+${most - 12}`],
  );
  await assertAccessible(kofi);

  const [download] = await Promise.all([sam.waitForEvent("download"), ui.button(sam, "Download").click()]);
  assert.match(await readFile(await download.path(), "utf8"), /Ada[^]*Kofi/);

  await ui.button(ada, "Rematch").click();
  await ui.button(kofi, "Accept").click();
  await ui.sees(kofi, "Your turn");
  await ui.sees(sam, "Kofi to move");
});

test("a browser plays the terminal client by keyboard alone, and hears every move", async (t) => {
  const server = await startServer(t);
  const terminal = startKalah(t, ["new", "--stones", "2", "--server", server.url, "--name", "Kofi", "--json"]);
  const { room, invite } = await terminal.waitFor(({ messages }) => messages.find(({ type }) => type === "joined"));
  const page = await openPage(t, server);
  const tabTo = (target) =>
    until(async () => {
      await page.keyboard.press("Tab");
      return target.evaluate((element) => element === document.activeElement);
    });

  await tabTo(page.getByLabel("Have a code or a link?"));
  await page.keyboard.type(` ${invite.toLowerCase().replace("-", " ")}\n`);
  await tabTo(page.getByLabel("Your name"));
  await page.keyboard.type("Ada\n");

  const observer = await server.connect();
  await observer.call("watch", { room });
  const end = await ui.playOut(observer, room, async (state) => {
    await ui.showsBoard(page, state.board);
    if (state.last) {
      const said = await page.getByRole("log").textContent();
      const latest = [...said.matchAll(/(Ada|Kofi) sowed (\d+) stones? from pit (\d)/g)].at(-1);
      const { seat, path, pit } = state.last;
      assert.deepEqual(latest.slice(1), [state.players[seat].name, `${path.length}`, `${pit}`]);
    }
    const [pit] = state.legal;
    if (state.turn === "south") {
      await terminal.waitFor(({ messages }) =>
        messages.some((one) => one.step === state.step && one.status === "playing"),
      );
      terminal.type(pit);
    } else if (state.step < 3) {
      await tabTo(page.getByRole("button", { name: `Ada, pit ${pit}:` }));
      await page.keyboard.press("Enter");
    } else {
      await page.keyboard.press(`${pit}`);
    }
  });
  await ui.hears(page, end.result.winner ? `${end.players[end.result.winner].name} wins` : "A draw");
  assert.equal((await terminal.exit()).code, 0);
});

test("two people play a whole game of Lily on one phone", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, "/#/lily", phone);
  await ui.sees(page, "inspired by Lily Hop");
  await ui.sees(page, "This project’s own rules");
  await assertAccessible(page);
  await page.goto("/#/new/together");
  await page.getByRole("radio", { name: "Lily" }).check();
  await page.getByLabel("First player").fill("Ada");
  await ui.button(page, "Start the game").click();

  await ui.place(page, "p3").tap();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await ui.button(page, "Sow pad 3 back").waitFor({ state: "detached" });
  await page.keyboard.type("2b");
  await ui.sees(page, "Ada sowed 2 stones back from pad 2.");

  const room = ui.roomShown(page);
  const observer = await server.connect();
  await observer.call("watch", { room });
  const random = seededRandom(2);
  const end = await ui.playOut(observer, room, async (state) => {
    await ui.showsBoard(page, state.board);
    const five = state.last.drops.find((drop) => drop.five);
    if (five) await ui.sees(page, `Five on pad ${five.pad}: they go to ${state.players[five.five].name}`);
    await ui.clickMove(page, state, random.pick(state.legal), random.pick(["forward", "back"]));
  });
  await ui.showsBoard(page, end.board);
  assert.equal(await page.locator(".stone").count(), 48);
  await ui.button(page, "Rematch").waitFor();
});

test("a game against the computer can be reviewed, and replayed from the start page", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server, "/", { colorScheme: "dark" });
  await page.getByRole("link", { name: "Play the computer" }).click();
  await page.getByRole("group", { name: "Level" }).getByLabel("5").check();
  await page.getByText("House rules").click();
  await page.getByLabel("Pits in a row").selectOption("3");
  await page.getByLabel("Any number of stones").selectOption("2");
  await ui.button(page, "Start the game").click();
  await ui.sees(page, "Your turn");
  assert.equal(await ui.button(page, "Review").count(), 0);

  const room = ui.roomShown(page);
  const observer = await server.connect();
  await observer.call("watch", { room });
  const end = await ui.playOut(observer, room, async (state) => {
    if (state.turn === "north") return;
    await ui.showsBoard(page, state.board);
    await ui.clickMove(page, state, state.legal[0]);
  });
  assert.equal(end.players.north.bot, 5);

  await ui.button(page, "Review").click();
  const [worst] = (await server.get(`/api/games/${end.game}/review`)).json.mistakes;
  const { frames } = (await server.get(`/api/games/${end.game}?frames=1`)).json;
  await page
    .getByRole("button", { name: `Better was pit ${worst.better.pit}, by ${worst.cost} stones (proven)` })
    .first()
    .click();
  await ui.showsBoard(page, frames[worst.index].board);
  assert.match(await ui.place(page, `s${worst.better.pit}`).getAttribute("aria-label"), /Suggested move/);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Kalah", exact: true }).click();
  await page.getByRole("link", { name: /Guest and/ }).click();
  await ui.showsBoard(page, frames[0].board);
  await page.keyboard.press("ArrowRight");
  await ui.showsBoard(page, frames[1].board);
  await assertAccessible(page);

  await page.reload();
  await ui.showsBoard(page, frames[1].board);
  await page.goto(`/#/play/${room}`);
  await ui.sees(page, "Game review");
});
