import assert from "node:assert/strict";
import { test } from "node:test";
import { lookUp, playMove, startGame, startProxy, startServer, until } from "../support/index.mjs";

async function gameThroughProxy(t) {
  const server = await startServer(t);
  const proxy = await startProxy(t, server);
  const [ada, kofi] = [await proxy.connect(), await server.connect()];
  const { room, invite } = await ada.call("create");
  await kofi.call("join", { code: invite });
  await ada.state(room, ({ status }) => status === "playing");
  return { proxy, ada, kofi, room };
}

for (const [lost, direction] of [
  ["the move", "up"],
  ["its confirmation", "down"],
]) {
  test(`when the link swallows ${lost}, resending plays it once and every board agrees`, async (t) => {
    const { proxy, ada, kofi, room } = await gameThroughProxy(t);
    const move = { room, step: 0, pit: 3 };
    proxy.swallow(direction);
    ada.send({ type: "move", ...move });
    if (direction === "down") await kofi.state(room, ({ step }) => step === 1);
    assert.equal((await lookUp(kofi, room)).step, direction === "down" ? 1 : 0);
    assert.equal(ada.states.get(room).step, 0);
    proxy.restore();

    // The old connection is still open, as far as the server knows.
    const back = await proxy.connect({ token: ada.token });
    await back.call("join", { code: room });
    await back.call("move", move);
    proxy.cut();
    const seen = await kofi.state(room, ({ players }) => !players.south.connected);
    assert.deepEqual([seen.moves, seen.board], ["3", back.states.get(room).board]);
  });
}

test("a long think survives a proxy that drops idle connections", async (t) => {
  const server = await startServer(t, { args: ["--ping-interval", "1"] });
  const proxy = await startProxy(t, server, { idleMs: 3000 });
  const game = await startGame(proxy);
  let pings = 0;
  game.ada.socket.on("ping", () => pings++);
  await until(() => pings > 3 || game.ada.closure);
  assert.equal((await playMove(game, 1)).step, 1);
});

test("a stopping server asks its clients to come back", async (t) => {
  const server = await startServer(t);
  const { ada } = await startGame(server);
  const [{ code }, closure] = await Promise.all([server.stop(), ada.closed()]);
  assert.deepEqual([code, closure.code], [0, 1012]);
});
