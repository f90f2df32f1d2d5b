import assert from "node:assert/strict";
import { test } from "node:test";
import { openClass } from "../support/class.mjs";
import { playMove, playToEnd, startServer } from "../support/index.mjs";

const roles = ["teacher", "pupil", "projector", "parent", "removed", "outsider"];

// Each row gives the outcome for the roles above, in order.
const [ok, forbidden, hidden, noSeat] = ["ok", "forbidden", "not_found", "not_a_player"];
const teacherOnly = [ok, forbidden, forbidden, forbidden, hidden, hidden];
const membersOnly = [ok, ok, hidden, hidden, hidden, hidden];
const membersGet = (teacher, pupil) => [teacher, pupil, hidden, hidden, hidden, hidden];

const requests = [
  ["class_pair", () => ({ confirm: true }), teacherOnly],
  ["class_match", ({ free }) => ({ south: free.pupil, north: 0 }), teacherOnly],
  ["class_set", () => ({ paused: true }), teacherOnly],
  ["class_show", ({ room }) => ({ room }), teacherOnly],
  ["class_new_code", () => ({}), teacherOnly],
  ["class_rename", ({ free }) => ({ pupil: free.pupil, name: "Renamed" }), teacherOnly],
  ["class_remove", ({ free }) => ({ pupil: free.pupil }), teacherOnly],
  ["class_readmit", ({ removed }) => ({ pupil: removed.pupil }), teacherOnly],
  ["class_approve", () => ({}), teacherOnly],
  ["class_link", () => ({ for: "teacher" }), teacherOnly],
  ["class_unlink", () => ({ for: "projector" }), teacherOnly],
  ["class_takeback", ({ room }) => ({ room, step: 1 }), teacherOnly],
  ["class_end", ({ room }) => ({ room, winner: "south" }), teacherOnly],
  ["class_delete", () => ({}), teacherOnly],
  ["class_join", ({ id }) => ({ code: id }), membersOnly],
  ["class_join", ({ code }) => ({ code }), [ok, ok, ok, ok, forbidden, ok]],
  ["class_claim", ({ code, free }) => ({ code, pupil: free.pupil }), roles.map(() => forbidden)],
  ["class_open", () => ({ secret: "A".repeat(32) }), membersGet(hidden, hidden)],
  ["class_release", () => ({}), [forbidden, ok, forbidden, forbidden, hidden, hidden]],
  ["class_leave", () => ({}), [ok, ok, ok, ok, ok, ok]],
  ["lookup", ({ code }) => ({ code }), roles.map(() => ok)],
  ["lookup", ({ room }) => ({ code: room }), membersOnly],
  ["watch", ({ room }) => ({ room }), membersOnly],
  ["join", ({ room }) => ({ code: room }), membersOnly],
  ["move", ({ room }) => ({ room, step: 1, pit: 1 }), membersGet(noSeat, ok)],
  ["resign", ({ room }) => ({ room }), membersGet(noSeat, ok)],
  ["say", ({ room }) => ({ room, phrase: "hello" }), membersGet(noSeat, ok)],
  ["offer", ({ room }) => ({ room, step: 1, what: "draw" }), membersGet(noSeat, ok)],
  ["abort", ({ room }) => ({ room }), membersGet(noSeat, forbidden)],
  ["claim", ({ room }) => ({ room }), membersGet(noSeat, forbidden)],
  ["seat_link", ({ room }) => ({ room }), membersGet(noSeat, forbidden)],
  ["seat_open", ({ room }) => ({ room, secret: "A".repeat(32) }), membersGet(hidden, hidden)],
  ["swap", ({ room }) => ({ room, step: 1 }), membersGet(noSeat, "illegal_move")],
  ["answer", ({ room }) => ({ room, step: 1, what: "draw", accept: true }), membersGet(noSeat, "stale")],
  ["sit", ({ room }) => ({ room }), membersGet(noSeat, ok)],
  ["reinvite", ({ room }) => ({ room }), membersGet(noSeat, forbidden)],
  ["leave", ({ room }) => ({ room }), roles.map(() => ok)],
];

const routes = [
  ["a record", ({ game }) => `/api/games/${game}`, [200, 200, 404, 404, 404, 404]],
  ["a record's text", ({ game }) => `/api/games/${game}.txt`, [200, 200, 404, 404, 404, 404]],
  ["a review", ({ game }) => `/api/games/${game}/review`, [403, 403, 404, 404, 404, 404]],
  ...["standings.csv", "games.csv", "records.txt"].map((file) => [
    file,
    ({ id }) => `/api/classes/${id}/${file}`,
    [200, 403, 404, 404, 404, 404],
  ]),
];

/** A class with one of every role, in which `pupil` is to move and `free` has no game. */
async function setScene(server) {
  const classroom = await openClass(server, ["Ada", "Kofi"]);
  const [game] = await classroom.pair();
  await playMove(game, 1);
  const [free, removed] = [await classroom.admit("Mei"), await classroom.admit("Ben")];
  await classroom.teach("class_remove", { pupil: removed.pupil });
  const projector = await classroom.openLink("projector");
  const parent = await classroom.openLink("parent", game.north.pupil);
  return {
    ...classroom,
    ...game,
    pupil: game.north,
    free,
    removed,
    projector,
    parent,
    outsider: await server.connect(),
  };
}

const byRole = (outcomes) => Object.fromEntries(roles.map((role, index) => [role, outcomes[index]]));

test("every class request, as every role", { concurrency: 4 }, async (t) => {
  const server = await startServer(t);
  const rows = requests.map(([type, fields, expected]) =>
    t.test(type, async () => {
      const scene = await setScene(server);
      const outcomes = {};
      // Those who should be refused go first, so that they meet the scene unchanged.
      const allowed = (role) => Number(byRole(expected)[role] === ok);
      for (const role of [...roles].sort((one, other) => allowed(one) - allowed(other))) {
        const reply = await scene[role].request(type, { class: scene.id, ...fields(scene) });
        outcomes[role] = reply.type === "error" ? reply.code : ok;
      }
      assert.deepEqual(outcomes, byRole(expected));
    }),
  );
  await Promise.all(rows);
});

test("every class route, as every role and with no token", async (t) => {
  const server = await startServer(t);
  const scene = await setScene(server);
  await playToEnd(scene);
  for (const [name, path, expected] of routes) {
    await t.test(name, async () => {
      const responses = await Promise.all(roles.map((role) => server.get(path(scene), { token: scene[role].token })));
      assert.deepEqual(byRole(responses.map(({ status }) => status)), byRole(expected));
      assert.equal((await server.get(path(scene))).status, 404);
    });
  }
});
