// The visit that a transcript records: people come back to every scene, look at it and play on.
// With format-two.mjs, it uses every request.
import { lastMove } from "../support/class.mjs";

export const gameOf = (room, number = 1) => `${room.replace("-", "")}-${number}`;
export const stateOf = (room) => ({ type: "state", room });

async function greet(recorder, tokens) {
  await recorder.send("stranger", "ping");
  await recorder.send("stranger", "lookup", { code: "CCCC-CCCC" }, { refused: "hello_first" });
  await recorder.send("stranger", "hello", { protocol: 1000 }, { refused: "unsupported_protocol" });
  const newcomers = ["stranger", "newcomer", "laptop", "projector", "parent", "spare"];
  for (const name of [...Object.keys(tokens), ...newcomers]) {
    const token = tokens[name] ?? name.padEnd(32, "0");
    await recorder.send(name, "hello", { protocol: 1, name: name[0].toUpperCase() + name.slice(1), token });
  }
}

async function lookAtRooms(recorder, rooms) {
  for (const { room } of Object.values(rooms)) {
    await recorder.send("stranger", "lookup", { code: room });
    await recorder.send("ada", "join", { code: room });
    await recorder.sees("ada", stateOf(room));
    await recorder.get(null, `/api/games/${gameOf(room)}`);
    await recorder.get(null, `/api/games/${gameOf(room)}.txt`);
  }
  await recorder.send("stranger", "lookup", { code: rooms.waiting.invite });
  await recorder.send("ada", "create", { listed: true, key: "first", rules: { pits: 4, stones: 3 } });
  await recorder.get(null, `/api/games/${gameOf(rooms.rematched.room, 2)}`);
  for (const { room } of [rooms.swapped, rooms.lily]) await recorder.get(null, `/api/games/${gameOf(room)}?frames=1`);
  await recorder.get(null, `/api/games/${gameOf(rooms.together.room)}/review`);
  await recorder.get(null, `/api/games/${gameOf(rooms.clocked.room)}/review`, { status: 403 });
  for (const name of ["ada", "kofi", "phone", "mei"]) await recorder.get(name, "/api/history");
  await recorder.get(null, "/api/lobby");
  await recorder.get(null, "/api/try?position=0,0,1,0,2,1/20+1,1,3,1,1,1/16+s&moves=3");
}

async function playOnInRooms(recorder, rooms) {
  /** Whoever is `bySeat[turn]` makes the first legal move. */
  const move = async (room, bySeat, fields, notes) => {
    const { step, turn, legal } = await recorder.sees("ada", stateOf(room));
    await recorder.send(bySeat[turn], "move", { room, step, pit: legal[0], ...fields });
    return recorder.sees("ada", stateOf(room), notes);
  };
  const usualSeats = { south: "ada", north: "kofi" };
  const exchangedSeats = { south: "kofi", north: "ada" };
  const { waiting, hosted, clocked, swapped, finished, lily, rematched, twoDevices, reinvited } = rooms;
  for (const { room } of [clocked, swapped, finished, lily, rematched])
    await recorder.send("kofi", "join", { code: room });

  await recorder.send("newcomer", "sit", { room: waiting.room });
  await move(waiting.room, usualSeats);
  await recorder.send("stranger", "join", { code: waiting.invite }, { refused: "seat_taken" });
  for (const name of ["newcomer", "stranger"]) await recorder.send(name, "join", { code: hosted.invite });
  await recorder.send("stranger", "abort", { room: hosted.room });
  await recorder.sees("ada", stateOf(hosted.room));

  await recorder.send("ada", "answer", { room: clocked.room, step: 4, what: "draw", accept: false });
  await recorder.send("ada", "claim", { room: clocked.room }, { refused: "forbidden" });
  await move(clocked.room, usualSeats, {}, { varies: ["south_ms", "north_ms"] });

  await recorder.send("kofi", "swap", { room: swapped.room, step: 2 });
  await move(swapped.room, exchangedSeats);
  await move(lily.room, usualSeats, { way: "back" });

  await recorder.send("ada", "move", { room: rematched.room, step: 1, pit: 6 }, { refused: "stale" });
  await move(rematched.room, exchangedSeats);
  await recorder.send("kofi", "resign", { room: rematched.room, game: gameOf(rematched.room, 2) });
  await recorder.sees("ada", stateOf(rematched.room));

  const { step } = await recorder.sees("ada", stateOf(finished.room));
  await recorder.send("ada", "move", { room: finished.room, step, pit: 1 }, { refused: "not_playing" });
  await recorder.send("ada", "offer", { room: finished.room, step, what: "rematch" });
  await recorder.send("kofi", "answer", { room: finished.room, step, what: "rematch", accept: true });
  await move(finished.room, exchangedSeats);
  await recorder.get(null, `/api/games/${gameOf(finished.room)}`);

  await recorder.send("phone", "join", { code: twoDevices.room });
  await recorder.send("spare", "seat_open", { room: twoDevices.room, secret: twoDevices.secret });
  await recorder.send("phone", "move", { room: twoDevices.room, step: 2, pit: 2 }, { refused: "not_your_turn" });
  await recorder.send("ada", "move", { room: twoDevices.room, step: 2, pit: 1 }, { refused: "illegal_move" });
  await recorder.send("ada", "move", { room: twoDevices.room, step: 2, pit: 6 });
  await move(twoDevices.room, { north: "phone" });

  await recorder.send("newcomer", "join", { code: reinvited.invite });
  await move(reinvited.room, { south: "ada", north: "newcomer" });
  await recorder.send("mei", "resign", { room: reinvited.room }, { refused: "not_a_player" });
}

async function playInNewRoom(recorder) {
  const fields = { seat: "north", rules: { pits: 5, stones: 2, leftovers: "owner", pie: true } };
  const { room } = await recorder.send("ada", "create", fields, { fresh: ["room", "invite"] });
  const { invite } = await recorder.send("ada", "reinvite", { room }, { fresh: ["invite"] });
  await recorder.send("kofi", "join", { code: invite });
  await recorder.send("stranger", "watch", { room });
  await recorder.send("kofi", "move", { room, step: 0, pit: 2.5 }, { refused: "bad_request" });
  await recorder.send("kofi", "move", { room, step: 0, pit: 1 });
  await recorder.send("ada", "swap", { room, step: 1 });
  await recorder.send("ada", "say", { room, phrase: "good_luck" });
  await recorder.sees("stranger", { type: "said", room });
  await recorder.sees("stranger", stateOf(room));
  await recorder.send("stranger", "leave", { room });
  const { secret } = await recorder.send("kofi", "seat_link", { room }, { fresh: ["secret"] });
  await recorder.send("phone", "seat_open", { room, secret });
}

async function lookAtClass(recorder, { id, code, room, links }) {
  const members = ["teacher", "ann", "bo", "chidi", "tablet"];
  await recorder.send("stranger", "lookup", { code });
  await recorder.send("stranger", "watch", { room }, { refused: "not_found" });
  for (const name of members) await recorder.send(name, "class_join", { code: id });
  await recorder.send("laptop", "class_open", { class: id, secret: links.teacher });
  for (const role of ["projector", "parent"])
    await recorder.send(role, "class_open", { class: id, secret: links[role] });
  for (const name of [...members, "projector", "parent"]) await recorder.sees(name, { type: "class", class: id });
  for (const file of ["standings.csv", "games.csv", "records.txt"])
    await recorder.get("teacher", `/api/classes/${id}/${file}`);
  await recorder.get("ann", `/api/classes/${id}/standings.csv`, { status: 403 });
  await recorder.get("ann", `/api/games/${gameOf(room)}`);
}

async function playOnInClass(recorder, { id, room, south, north, resting, removed, links }) {
  const teach = (type, fields, notes) => recorder.send("teacher", type, { class: id, ...fields }, notes);
  const view = () => recorder.sees("teacher", { type: "class", class: id });
  for (const name of [south, north]) await recorder.send(name, "join", { code: room });
  const { step, turn, legal } = await recorder.sees(south, stateOf(room));
  await recorder.send({ south, north }[turn], "move", { room, step, pit: legal[0] });
  await teach("class_takeback", { room, step: step + 1 });
  await teach("class_set", { paused: true });
  await recorder.sees(north, stateOf(room));
  await teach("class_set", { paused: false });
  await teach("class_show", { lesson: "kalah/1" });
  await teach("class_end", { room, winner: "south" });
  await teach("class_rename", { pupil: resting, name: "Zoë" });
  await teach("class_readmit", { pupil: removed });
  await recorder.send("spare", "class_open", { class: id, secret: links.pupil });
  await teach("class_unlink", { for: "projector" });
  await recorder.sees("projector", { type: "class_left", class: id });
  await view();
  await teach("class_pair", { round: 2, odd: "bye" }, { refused: "forbidden" });
  await teach("class_pair", { round: 2, odd: "bye", confirm: true });
}

async function teachNewClass(recorder) {
  const fields = { title: "Herons", position: lastMove };
  const { class: id, code } = await recorder.send("teacher", "class_create", fields, {
    fresh: ["class", "code", "secret"],
  });
  const teach = (type, more, notes) => recorder.send("teacher", type, { class: id, ...more }, notes);
  await recorder.send("kofi", "class_join", { code });
  await recorder.send("mei", "class_join", { code });
  await recorder.send("mei", "class_release", { class: id });
  await teach("class_set", { returning: true });
  const { pupils } = await recorder.send("stranger", "lookup", { code });
  await recorder.send("stranger", "class_claim", { code, pupil: pupils[0].id });
  await recorder.sees("stranger", { type: "class", class: id });
  await teach("class_approve");
  await recorder.sees("stranger", { type: "class", class: id });
  await teach("class_link", { for: "parent", pupil: pupils[0].id }, { fresh: ["secret"] });
  await teach("class_match", { south: pupils[0].id, north: 0 });
  await teach("class_remove", { pupil: pupils[0].id });
  await teach("class_new_code");
  await recorder.send("teacher", "class_leave", { class: id });
  await teach("class_delete");
  await recorder.sees("kofi", { type: "class_left", class: id });
}

export async function visit(recorder, { tokens, rooms, classroom }) {
  await greet(recorder, tokens);
  await lookAtRooms(recorder, rooms);
  await lookAtClass(recorder, classroom);
  await playOnInRooms(recorder, rooms);
  await playOnInClass(recorder, classroom);
  await playInNewRoom(recorder);
  await teachNewClass(recorder);
}
