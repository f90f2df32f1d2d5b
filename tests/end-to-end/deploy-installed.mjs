// Run by scripts/check-release, with KALAH_BIN_DIR naming programs that are installed in a clean system.
import assert from "node:assert/strict";
import { test } from "node:test";
import { programPath, startProcess, get } from "../support/index.mjs";
import { outputOf, playInTerminals } from "./deploy-support.mjs";

test("the installed server passes its health check, serves the page and hosts a game", async (t) => {
  const server = startProcess(t, programPath("kalah-server"), ["--listen", "127.0.0.1:0", "--rate-limits", "off"]);
  const [, address, port] = await server.waitFor(/Listening on http:\/\/(\S+:(\d+))\D/);
  await outputOf(t, programPath("health-check"), ["--listen", address]);

  const page = await get({ port }, "/");
  const assets = page.text.match(/assets\/[\w.-]+\.(js|css)/g);
  assert.match(assets.join(), /app-\w+\.js/);
  for (const asset of assets) assert.equal((await get({ port }, `/${asset}`)).status, 200, asset);
  assert.ok((await playInTerminals(t, ["--server", address])).result);
});
