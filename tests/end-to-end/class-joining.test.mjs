import assert from "node:assert/strict";
import { test } from "node:test";
import { numberedNames, openClass, pupilIn } from "../support/class.mjs";
import { playMove, programPath, startProcess, startServer } from "../support/index.mjs";

test("35 pupils on one address join with typos, then all reconnect, and nobody is locked out", async (t) => {
  const server = await startServer(t, { rateLimits: true });
  const classroom = await openClass(server);
  const sloppyCode = ` ${classroom.code.toLowerCase().replace("-", " ")} `;
  classroom.pupils = await Promise.all(
    numberedNames(35).map(async (name) => {
      const pupil = await server.connect({ name });
      for (const code of ["CCCC-CCCC", "DDDD-DDDD", classroom.code.slice(1)]) {
        assert.match((await pupil.request("class_join", { code })).code, /not_found|bad_request/);
      }
      await pupil.call("class_join", { code: sloppyCode });
      return pupil;
    }),
  );
  await Promise.all(classroom.pupils.map((pupil) => pupil.close()));
  await classroom.rejoinAll();
  await classroom.view(({ pupils }) => pupils.length === 35 && pupils.every(({ connected }) => connected));
});

test("a pupil and the teacher are back where they were after a reload, at every stage", async (t) => {
  const classroom = await openClass(await startServer(t), ["Ada", "Kofi"]);
  const places = async () => {
    const { round, paused, code, games } = await classroom.view();
    const { room, playing, you } = await classroom.view((view) => view.paused === paused, classroom.pupils[0]);
    return { round, paused, code, boards: games.map(({ state }) => state.board), room, playing, you };
  };
  const reload = async () => {
    const before = await places();
    await Promise.all([classroom.teacher, ...classroom.pupils].map((client) => client.close()));
    await classroom.rejoinAll();
    assert.deepEqual(await places(), before);
  };
  await reload();

  const [game] = await classroom.pair();
  await playMove(game, 1);
  await classroom.view(({ games }) => games[0].state.step === 1);
  await classroom.view(({ playing }) => playing, classroom.pupils[0]);
  await reload();

  await classroom.teach("class_set", { paused: true });
  await classroom.view(({ paused }) => paused);
  await reload();

  await classroom.teach("class_end", { room: game.room, winner: "draw" });
  await classroom.view(({ playing }) => !playing, classroom.pupils[0]);
  await reload();
});

test("a pupil whose tablet died carries on at another, with their points and their game", async (t) => {
  const classroom = await openClass(await startServer(t), ["Ada", "Kofi"]);
  const winner = (await classroom.playRound()).pupils.find(({ points }) => points === 1);
  const [{ room }] = await classroom.pair();
  const old = classroom.pupils.find(({ pupil }) => pupil === winner.id);

  const tablet = await classroom.openLink("pupil", winner.id);
  const view = await classroom.view(undefined, tablet);
  assert.deepEqual(view.you, [{ id: winner.id, name: winner.name, points: 1 }]);
  assert.equal((await tablet.call("join", { code: view.room })).room, room);
  assert.equal((await old.message("class_left")).reason, "removed");
  await old.refused("not_found", "join", { code: room });

  const latecomer = await classroom.server.connect();
  await latecomer.refused("not_found", "class_open", { class: classroom.id, secret: tablet.secret });
});

test("a pupil removed by mistake is readmitted with their points, on either device", async (t) => {
  const classroom = await openClass(await startServer(t), ["Ada", "Kofi"]);
  const winner = (await classroom.playRound()).pupils.find(({ points }) => points === 1);
  const pupil = classroom.pupils.find((client) => client.pupil === winner.id);
  await classroom.teach("class_remove", { pupil: winner.id });
  await classroom.view(({ removed }) => removed.some(({ id }) => id === winner.id));
  assert.equal((await pupil.request("class_join", { code: classroom.code })).type, "error");

  await classroom.teach("class_readmit", { pupil: winner.id });
  for (const open of [() => classroom.rejoin(pupil), () => classroom.openLink("pupil", winner.id)]) {
    const { you } = await classroom.view(undefined, await open());
    assert.deepEqual(you, [{ id: winner.id, name: winner.name, points: 1 }]);
  }
});

test("locking and changing the code keep newcomers out and members in", async (t) => {
  const server = await startServer(t);
  const classroom = await openClass(server, ["Ada"]);
  const newcomer = await server.connect({ name: "Kofi" });
  await classroom.teach("class_set", { locked: true });
  await newcomer.refused("forbidden", "class_join", { code: classroom.code });
  await classroom.rejoinAll();

  await classroom.teach("class_set", { locked: false });
  await classroom.teach("class_new_code");
  const { code } = await classroom.view((view) => view.code !== classroom.code);
  await newcomer.refused("not_found", "class_join", { code: classroom.code });
  await newcomer.refused("not_found", "class_join", { code: classroom.id });
  await newcomer.call("class_join", { code });
  await classroom.rejoinAll();
});

test("friendly names replace what pupils typed, and the 201st pupil is turned away", async (t) => {
  const server = await startServer(t);
  const classroom = await openClass(server, [], { friendly_names: true });
  const clients = await Promise.all(Array.from({ length: 200 }, () => server.connect({ name: "Typed" })));
  await Promise.all(clients.map((client) => client.call("class_join", { code: classroom.code })));
  const names = (await classroom.view(({ pupils }) => pupils.length === 200)).pupils.map(({ name }) => name);
  assert.equal(new Set(names).size, 200);
  assert.ok(names.every((name) => !name.includes("Typed")));

  const extra = await server.connect();
  assert.match((await extra.request("class_join", { code: classroom.code })).message, /200|full/);
  await classroom.teach("class_pair");
  await classroom.view(({ games }) => games.length === 100);
});

test("two pupils share a tablet, play each other, and hand it on", async (t) => {
  const classroom = await openClass(await startServer(t), ["Ada", "Kofi", "Mei"]);
  const [tablet] = classroom.pupils;
  await tablet.call("class_join", { code: classroom.id, name: "Ben", another: true });
  await classroom.view(({ pupils }) => pupils.length === 4);
  await classroom.pair();
  const { room, you } = await classroom.view(({ playing }) => playing, tablet);
  const { players } = await tablet.state(room);
  assert.deepEqual([players.south.name, players.north.name].sort(), ["Ada", "Ben"]);
  await tablet.call("move", { room, step: 0, pit: 1 });
  await tablet.call("move", { room, step: 1, pit: 1 });

  await tablet.call("class_release", { class: classroom.id });
  await tablet.call("class_join", { code: classroom.code, name: "Zoe" });
  await classroom.view((view) => view.you.length === 1 && view.you[0].name === "Zoe", tablet);
  const { pupils } = await classroom.view((view) => view.pupils.some(({ name }) => name === "Zoe"));
  assert.ok(you.every(({ id }) => !pupils.find((pupil) => pupil.id === id).connected));
});

test("next week, with every device forgotten, the teacher reopens the class and approves everyone at once", async (t) => {
  const server = await startServer(t);
  const classroom = await openClass(server, ["Ada", "Kofi", "Mei"]);
  const lastWeek = await classroom.playRound();
  await server.restart();

  const teacherLink = (...args) =>
    startProcess(t, programPath("kalah-server"), ["teacher-link", ...args, "--database", server.database]);
  const [, listed] = await teacherLink().waitFor(/^(\w+) .* Otters$/m);
  const [, id, secret] = await teacherLink(listed).waitFor(/#\/teacher\/([^/\s]+)\/(\S+)\s/);
  classroom.teacher = await server.connect();
  assert.equal((await classroom.teacher.call("class_open", { class: id, secret })).role, "teacher");

  const tablets = await Promise.all(lastWeek.pupils.map(() => server.connect()));
  assert.equal((await tablets[0].call("lookup", { code: classroom.code })).pupils?.length ?? 0, 0);
  await classroom.teach("class_set", { returning: true });
  const { pupils } = await tablets[0].call("lookup", { code: classroom.code });
  for (const [index, tablet] of tablets.entries()) {
    const joined = await tablet.call("class_claim", { code: classroom.code, pupil: pupils[index].id });
    assert.equal(joined.role, "waiting");
  }
  await classroom.view(({ claims }) => claims.length === 3);
  await classroom.teach("class_approve");
  for (const [index, tablet] of tablets.entries()) {
    const [you] = (await classroom.view(({ role }) => role === "pupil", tablet)).you;
    assert.equal(you.points, pupilIn(lastWeek, { pupil: pupils[index].id }).points);
  }
});

test("a claim waits through a reload, and gives nothing when declined", async (t) => {
  const server = await startServer(t);
  const classroom = await openClass(server, ["Ada"]);
  const [ada] = classroom.pupils;
  await classroom.disconnect(ada);
  const first = await server.connect();
  await first.refused("forbidden", "class_claim", { code: classroom.code, pupil: ada.pupil });
  await classroom.teach("class_set", { returning: true });
  await first.call("class_claim", { code: classroom.code, pupil: ada.pupil });

  const reloaded = await classroom.rejoin(first);
  assert.equal((await classroom.view(undefined, reloaded)).role, "waiting");
  await classroom.teach("class_approve", { accept: false });
  await reloaded.message("class_left");
  await reloaded.refused("not_found", "class_join", { code: classroom.id });
  await classroom.rejoin(ada);
});

test("picking a name is no way back in for a removed pupil, and no way round a changed code", async (t) => {
  const server = await startServer(t);
  const classroom = await openClass(server, ["Ada", "Kofi"]);
  const [ada, kofi] = classroom.pupils;
  await classroom.disconnect(ada);
  await classroom.teach("class_remove", { pupil: kofi.pupil });
  await classroom.teach("class_set", { returning: true });
  await kofi.refused("forbidden", "class_claim", { code: classroom.code, pupil: ada.pupil });

  const waiting = await server.connect();
  await waiting.call("class_claim", { code: classroom.code, pupil: ada.pupil });
  await classroom.teach("class_new_code");
  await waiting.refused("forbidden", "class_join", { code: classroom.id, another: true });
});

test("an operator can require a key to create classes", async (t) => {
  const server = await startServer(t, { args: ["--class-key", "staff room"] });
  const teacher = await server.connect();
  assert.equal(teacher.welcome.class_key_required, true);
  await teacher.refused("forbidden", "class_create", { title: "Otters" });
  await teacher.refused("forbidden", "class_create", { title: "Otters", operator_key: "guess" });
  await teacher.call("class_create", { title: "Otters", operator_key: "staff room" });
});
