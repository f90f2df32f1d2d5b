// Standard Kalah for the peers, with the `state` fields that kalah-server sends. Nothing is stored.

const seats = ["south", "north"];
const rules = { game: "kalah", pits: 6, stones: 4, capture: "standard", leftovers: "owner", pie: false };

// A board is 14 counts: south's pits, south's store, north's pits, north's store.
const storeOf = (/** @type {number} */ side) => side * 7 + 6;
const placeNames = ["s", "n"].flatMap((side) => [1, 2, 3, 4, 5, 6, ""].map((pit) => side + pit));

export class KalahRoom {
  /** @type {{id: number, name: string, connected: boolean}[]} South, then north. */
  players = [];
  spectators = 0;
  #seq = 1;
  #step = 0;
  #games = 0;
  #rematchOffers = 0;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.#startGame();
  }

  /** Gives the player's id, or 0 to a spectator when the seats are taken. @param {string} name */
  enter(name) {
    if (this.players.length === 2) {
      this.spectators++;
      return 0;
    }
    this.#seq++;
    return this.players.push({ id: this.players.length + 1, name, connected: true });
  }

  /** Gives whether the move was legal. @param {number} id @param {{step: number, pit: number}} move */
  move(id, { step, pit }) {
    const side = this.turn;
    if (step !== this.#step || this.players[side]?.id !== id || !this.#legal().includes(pit)) return false;
    const { path, end } = this.#sow(side, side * 7 + pit - 1);
    this.moves += (this.last ? (this.last.extra_turn ? "-" : " ") : "") + pit;
    this.last = { seat: seats[side], pit, extra_turn: end === storeOf(side), captured: 0, path };
    this.#capture(side, end);
    if (!this.last.extra_turn) this.turn = 1 - side;
    if ([0, 1].some((each) => this.#pits(each).every((stones) => stones === 0))) this.#sweep();
    this.#step++;
    this.#seq++;
    return true;
  }

  /** Gives whether this offer, the second, started a new game. */
  offerRematch() {
    if (!this.result || ++this.#rematchOffers < 2) return false;
    this.players.reverse();
    this.#startGame();
    this.#step++;
    this.#seq++;
    return true;
  }

  state() {
    const side = (/** @type {number} */ each) => ({ pits: this.#pits(each), store: this.board[storeOf(each)] });
    return {
      type: "state",
      room: this.code,
      seq: this.#seq,
      step: this.#step,
      game: `${this.code}-${this.#games}`,
      status: this.result ? "over" : this.players.length === 2 ? "playing" : "waiting",
      rules,
      players: { south: this.players[0] ?? null, north: this.players[1] ?? null },
      board: { south: side(0), north: side(1) },
      turn: this.result ? null : seats[this.turn],
      legal: this.#legal(),
      can_swap: false,
      last: this.last,
      moves: this.moves,
      clock: null,
      offer: null,
      spectators: this.spectators,
      result: this.result,
    };
  }

  #startGame() {
    this.board = [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0];
    this.turn = 0;
    this.moves = "";
    this.last = null;
    this.result = null;
    this.#rematchOffers = 0;
    this.#games++;
  }

  /** @param {number} side */
  #pits(side) {
    return this.board.slice(side * 7, storeOf(side));
  }

  #legal() {
    return [1, 2, 3, 4, 5, 6].filter((pit) => this.board[this.turn * 7 + pit - 1] > 0);
  }

  /** @param {number} side @param {number} from */
  #sow(side, from) {
    const path = [];
    const stones = this.board[from];
    this.board[from] = 0;
    let end = from;
    while (path.length < stones) {
      end = (end + 1) % 14;
      if (end === storeOf(1 - side)) continue;
      this.board[end]++;
      path.push(placeNames[end]);
    }
    return { path, end };
  }

  /** @param {number} side @param {number} end */
  #capture(side, end) {
    const opposite = 12 - end;
    if (end < side * 7 || end >= storeOf(side) || this.board[end] !== 1 || this.board[opposite] === 0) return;
    this.last.captured = 1 + this.board[opposite];
    this.last.taken = [placeNames[end], placeNames[opposite]];
    this.board[storeOf(side)] += this.last.captured;
    this.board[end] = this.board[opposite] = 0;
  }

  #sweep() {
    const [south, north] = [0, 1].map((side) => {
      const stones = this.#pits(side).reduce((sum, count) => sum + count);
      this.board.fill(0, side * 7, storeOf(side));
      this.board[storeOf(side)] += stones;
      return stones;
    });
    this.last.swept = { south, north };
    this.last.extra_turn = false;
    const lead = this.board[storeOf(0)] - this.board[storeOf(1)];
    this.result = { winner: lead === 0 ? null : seats[lead > 0 ? 0 : 1], reason: "stones" };
  }
}
