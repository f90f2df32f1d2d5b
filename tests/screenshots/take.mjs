// Takes the manual's pictures, for scripts/screenshots. Each scene is a test, so that the harness clears up after it.
import { join } from "node:path";
import { test } from "node:test";
import { button, openPage, phone, sees } from "../support/browser.mjs";
import { clickMove, gameInBrowser } from "../support/browser-game.mjs";
import { startSchoolServer } from "../support/class-pages.mjs";
import { openClass } from "../support/class.mjs";
import { Computer } from "../support/desktop.mjs";
import { repositoryRoot } from "../support/process.mjs";
import { lookUp, playMove, playToEnd, seededRandom, startGame } from "../support/rooms.mjs";
import { startServer } from "../support/server.mjs";

const sized = (width, height) => ({ viewport: { width, height }, deviceScaleFactor: 1 });

async function save(page, name) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(repositoryRoot, `docs/images/${name}.png`), animations: "disabled" });
}

/** Ada plays south's moves in the page, and Kofi north's. */
async function play({ page, kofi, room, at }, pits) {
  for (const [step, pit] of pits.entries()) {
    const state = await at(step);
    if (state.turn === "south") await clickMove(page, state, pit);
    else await kofi.call("move", { room, step, pit });
  }
  await at(pits.length);
}

async function playAtRandom(game, moves, random) {
  let state = await lookUp(game.players[0], game.room);
  for (let move = 0; move < moves; move++) state = await playMove(game, random.pick(state.legal));
}

test("game", async (t) => {
  const server = await startServer(t);
  const game = await gameInBrowser(t, server, { clock: { initial: 600, increment: 5 } }, sized(1200, 640));
  await (await server.connect()).call("watch", { room: game.room });
  await play(game, [3, 6, 2, 1, 5, 3]);
  await game.kofi.call("say", { room: game.room, phrase: "good_luck" });
  await sees(game.page, "Good luck!");
  await save(game.page, "game");
});

test("phones", async (t) => {
  const server = await startServer(t);
  const game = await gameInBrowser(t, server, {}, { ...phone, ...sized(360, 640) });
  const { page } = game;
  await play(game, [3, 6, 2, 1, 5, 3]);
  await sees(page, "Your turn");
  const playing = await page.screenshot();
  await page.goto("/#/new/friend");
  await button(page, "Make the invite").waitFor();
  const choosing = await page.screenshot();
  await page.goto("/#/");
  await page.locator(".table-card").waitFor();
  const tables = await page.screenshot();

  const sheet = await page.context().browser().newPage(sized(1144, 672));
  const images = [choosing, playing, tables].map(
    (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`,
  );
  const style = "body { display: flex; gap: 16px; margin: 16px; background: #444 } img { border-radius: 12px }";
  await sheet.setContent(`<style>${style}</style>${images.join("")}`);
  await save(sheet, "phones");
  await sheet.close();
});

test("review", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  const { game: name } = await playToEnd(game, seededRandom(3));
  while (!(await server.get(`/api/games/${name}/review`)).json.done);
  const page = await openPage(t, server, `/#/replay/${name}`, sized(1200, 640));
  await button(page, "Review").click();
  await button(page, /^Show the move/).click();
  await button(page, /^Try pit/).waitFor();
  await page.locator(".review").evaluate((panel) => panel.scrollIntoView());
  await save(page, "review");
});

test("classroom", async (t) => {
  const server = await startSchoolServer(t);
  const names =
    `Ada Amara Ben Bo Chloé Dev Elif Finn Grace Hugo Isla Jamal Kofi Lena Li Máté Maximiliana Nia Oscar Priya
    Quinn Rosa Sami Tariq Uma Viktor Wren Ximena Yusuf Zoe`.split(/\s+/);
  const classroom = await openClass(server, names, { title: "Year 4 Otters" });
  const games = await classroom.pair();
  const random = seededRandom(1);
  for (const [index, game] of games.entries()) {
    await (index % 5 === 1 ? playToEnd(game, random) : playAtRandom(game, 4 + random.below(10), random));
  }
  await classroom.disconnect(games[2].south);
  const page = await openPage(t, server, `/#/teacher/${classroom.id}/${classroom.secret}`, sized(1366, 730));
  await sees(page, "3 finished");
  await save(page, "classroom");
});

test("owner", async (t) => {
  const server = await new Computer(t).launch();
  // The picture shows the manual's example address, and the server stays on loopback.
  const json = { ...(await server.status()), reach: "network", urls: ["http://192.168.1.20:8080"] };
  const prepare = (page) => page.route("**/owner/status", (route) => route.fulfill({ json }));
  const page = await openPage(t, server, server.link, { ...sized(620, 632), prepare });
  await sees(page, "No other device has got through");
  await save(page, "owner");
});
