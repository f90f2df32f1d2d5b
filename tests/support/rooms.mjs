/** Ada creates a room with these `create` fields, and Kofi joins it. Ada sits south unless `seat` says otherwise. */
export async function startGame(server, fields = {}) {
  const [ada, kofi] = await Promise.all([server.connect({ name: "Ada" }), server.connect({ name: "Kofi" })]);
  const { room, invite } = await ada.call("create", fields);
  await kofi.call("join", { code: invite });
  const players = [ada, kofi];
  await Promise.all(players.map((player) => player.state(room, ({ status }) => status === "playing")));
  return { ada, kofi, players, room, invite };
}

/** Where this client sits in `state`, or undefined. */
export function seatOf(client, state) {
  const joined = client.messages.findLast(({ type, room }) => type === "joined" && room === state.room);
  return ["south", "north"].find((seat) => state.players[seat] && state.players[seat].id === joined?.you);
}

/** Whoever is to move plays `pit` (and `way`, in Lily). Gives the new state once all the players have it. */
export async function playMove({ players, room }, pit, way) {
  const state = await newestState(players, room);
  const mover = players.find((player) => seatOf(player, state) === state.turn);
  await mover.call("move", { room, step: state.step, pit, way });
  const states = await Promise.all(players.map((player) => player.state(room, ({ step }) => step > state.step)));
  return states[0];
}

/** Plays these pits in turn, and gives the last state. */
export async function playMoves(game, pits) {
  let state;
  for (const pit of pits) state = await playMove(game, pit);
  return state;
}

/** The room as the server has it now, without following it. */
export async function lookUp(client, room) {
  return (await client.call("lookup", { code: room })).state;
}

/** A Kalah state's board in position notation. */
export function positionOf({ board, turn }) {
  const side = ({ pits, store }) => `${pits.join(",")}/${store}`;
  return `${side(board.south)} ${side(board.north)} ${turn?.[0] ?? "-"}`;
}

/** Plays random legal moves, and gives the final state. */
export async function playToEnd(game, random = seededRandom(1)) {
  let state = await newestState(game.players, game.room);
  while (state.status !== "over") {
    const way = state.rules.game === "lily" ? random.pick(["forward", "back"]) : undefined;
    state = await playMove(game, random.pick(state.legal), way);
  }
  return state;
}

export function seededRandom(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

async function newestState(players, room) {
  const states = await Promise.all(players.map((player) => player.state(room)));
  return states.reduce((newest, state) => (state.seq > newest.seq ? state : newest));
}
