import assert from "node:assert/strict";
import { test } from "node:test";
import { seatOf, seededRandom, startGame, startServer, until } from "../support/index.mjs";

const gameCount = 16;
const kills = 4;

/** Plays one seat as the protocol page advises, noting each move that it is confirmed or shown. */
class Player {
  confirmed = new Map();
  shown = new Set();
  #unanswered = null;

  constructor(server, room, token, seed) {
    Object.assign(this, { server, room, token, random: seededRandom(seed) });
  }

  async playToEnd() {
    for (;;) {
      const client = await until(() => this.server.connect({ hello: false }).catch(() => null));
      try {
        return await this.#playOn(client);
      } catch (error) {
        if (!client.closure || error instanceof assert.AssertionError) throw error;
      } finally {
        for (const { type, moves } of client.messages) if (type === "state") this.shown.add(moves);
      }
    }
  }

  async #playOn(client) {
    const { room, token } = this;
    await client.hello({ token });
    await client.call("join", { code: room });
    for (;;) {
      if (this.#unanswered) {
        await client.call("move", this.#unanswered);
        this.confirmed.set(this.#unanswered.step, this.#unanswered.pit);
      }
      this.#unanswered = null;
      const state = await client.state(room, (now) => now.result || now.turn === seatOf(client, now));
      if (state.result) return state;
      this.#unanswered = { room, step: state.step, pit: this.random.pick(state.legal) };
    }
  }
}

async function seatPlayers(server, index) {
  const { players, room } = await startGame(server, { rules: { stones: 4, capture: "none" } });
  await Promise.all(players.map((client) => client.close()));
  return players.map(({ token }, seat) => new Player(server, room, token, 2 * index + seat));
}

test("after SIGKILLs during many games, every confirmed move is there once", async (t) => {
  const server = await startServer(t);
  const tables = await Promise.all(Array.from({ length: gameCount }, (_, index) => seatPlayers(server, index)));
  const confirmedMoves = () => tables.flat().reduce((sum, { confirmed }) => sum + confirmed.size, 0);
  async function killRepeatedly() {
    for (let kill = 0; kill < kills; kill++) {
      const target = confirmedMoves() + 4 * gameCount;
      await until(() => confirmedMoves() >= target, { everyMs: 1 });
      await server.restart();
    }
  }
  const playing = tables.map((players) => Promise.all(players.map((player) => player.playToEnd())));
  const [, ...endings] = await Promise.all([killRepeatedly(), ...playing]);
  await server.restart();

  for (const [index, players] of tables.entries()) {
    const [south, north] = endings[index];
    assert.deepEqual([south.board, south.moves], [north.board, north.moves]);
    const record = (await server.get(`/api/games/${south.game}`)).json;
    const stored = record.moves.map(({ pit }, step) => [step, pit]);
    const confirmed = players.flatMap((player) => [...player.confirmed]).sort(([a], [b]) => a - b);
    assert.deepEqual(stored, confirmed);
    for (const moves of players.flatMap((player) => [...player.shown])) assert.ok(south.moves.startsWith(moves), moves);
  }
});
