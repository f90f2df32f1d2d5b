// The scenes that release 1 cannot store, and the visit to them. Nothing here lapses with the date, as a mark for being
// away would, and no subscription to alerts is stored, since a later server would try to use it.
import { lastMove, openClass } from "../support/class.mjs";
import { playMoves } from "../support/index.mjs";
import { gameOf, stateOf } from "./visit.mjs";

const newRules = {
  oware: { game: "oware" },
  avalanche: { sowing: "avalanche", capture: "none" },
  moverEnding: { ending: "mover" },
};

async function stageRooms(noor, tariq) {
  const rooms = {};
  for (const [name, rules] of Object.entries(newRules)) {
    const { room, invite } = await noor.call("create", { rules });
    await tariq.call("join", { code: invite });
    await noor.state(room, ({ status }) => status === "playing");
    await playMoves({ room, players: [noor, tariq] }, [1]);
    rooms[name] = room;
  }
  await tariq.call("put_away", { room: rooms.avalanche });
  return rooms;
}

/** A club from a list of names has closed a sheet of points, and is in round 2 of a tournament on real boards. */
async function stageClub(server) {
  const club = await openClass(server, [], { title: "Gémek", club: true, language: "hu" });
  const playRound = async (results) => {
    const { round } = await club.view();
    await club.teach("class_pair", { round });
    const view = await club.view((next) => next.round > round);
    const rooms = view.real_boards.filter((board) => board.round > round).map((board) => board.room);
    for (const [table, result] of results.entries())
      await club.teach("class_result", { room: rooms[table], ...result });
    return rooms;
  };
  await club.teach("class_add", { names: ["Ilka", "Jun", "Kwame", "Léa"] });
  await club.teach("class_save_example", { example: "last", title: "One move", position: lastMove });
  await playRound([{ stores: { south: 30, north: 18 } }, { winner: "draw" }]);
  await club.teach("class_fresh_points");
  await club.teach("class_tournament", { format: "swiss", rounds: 3, rules: newRules.oware });
  await playRound([{ winner: "south" }, { winner: "north" }]);
  const [, unfinished] = await playRound([{ winner: "south" }]);
  return {
    id: club.id,
    coach: club.teacher.token,
    unfinished,
    cards: (await club.teach("class_cards")).cards,
    audience: (await club.teach("class_link", { for: "audience" })).secret,
  };
}

export async function stageFormatTwo(server) {
  const [noor, tariq] = await Promise.all(["Noor", "Tariq"].map((name) => server.connect({ name })));
  const rooms = await stageRooms(noor, tariq);
  const { coach, ...club } = await stageClub(server);
  return { tokens: { noor: noor.token, tariq: tariq.token, coach }, rooms, club };
}

async function visitRooms(recorder, rooms) {
  await recorder.get("tariq", "/api/tables");
  for (const room of Object.values(rooms)) {
    for (const name of ["noor", "tariq"]) await recorder.send(name, "join", { code: room });
    const { step, turn, legal } = await recorder.sees("noor", stateOf(room));
    await recorder.send({ south: "noor", north: "tariq" }[turn], "move", { room, step, pit: legal[0] });
    await recorder.get(null, `/api/games/${gameOf(room)}?frames=1`);
    await recorder.get(null, `/api/games/${gameOf(room)}.txt`);
  }
  const room = rooms.oware;
  for (const type of ["offer", "withdraw"]) await recorder.send("noor", type, { room, step: 2, what: "draw" });
  await recorder.send("noor", "alerts", { room });
  await recorder.send("noor", "put_away", { room });
  await recorder.get("noor", "/api/tables");
  await recorder.get(null, "/api/push-key");
  await recorder.get(null, "/api/read?text=1.+3-6+2");
}

async function visitClub(recorder, { id, unfinished, cards, audience }) {
  const teach = (type, fields, notes) => recorder.send("coach", type, { class: id, ...fields }, notes);
  const sees = (name) => recorder.sees(name, { type: "class", class: id });
  await recorder.send("coach", "class_join", { code: id });
  await recorder.send("tariq", "class_open", { class: id, secret: cards[0].secret });
  await recorder.send("noor", "class_open", { class: id, secret: audience });
  for (const name of ["coach", "tariq", "noor"]) await sees(name);
  await teach("class_examples");
  for (const file of ["standings.csv?sheet=1", "games.csv", "games", "sheets", "tournament", "board?number=3"])
    await recorder.get("coach", `/api/classes/${id}/${file}`);

  await teach("class_result", { room: unfinished, winner: "draw" });
  await teach("class_tournament_end");
  await recorder.get("coach", `/api/classes/${id}/tournament.csv`);
  await teach("class_save_example", { example: "start", title: "The start" });
  await teach("class_delete_example", { example: "last" });
  await teach("class_add", { names: ["Milo"] });
  await teach("class_away", { pupils: [cards[1].pupil] });
  await teach("class_merge", { pupil: cards.length + 1, into: cards[2].pupil });
  await teach("class_erase", { pupil: cards[3].pupil });
  await teach("class_fresh_points");
  await sees("coach");
  await teach("class_cards", { pupils: [cards[0].pupil] }, { varies: ["secret"] });
  await teach("class_make_up_names");
  await teach("class_tournament", { format: "knockout" }, { refused: "forbidden" });
  await teach("class_away", { pupils: [cards[1].pupil], away: false });
  await teach("class_tournament", { format: "knockout" });
}

export async function visitFormatTwo(recorder, { tokens, rooms, club }) {
  for (const [name, token] of Object.entries(tokens)) await recorder.send(name, "hello", { protocol: 1, name, token });
  await visitRooms(recorder, rooms);
  await visitClub(recorder, club);
}
