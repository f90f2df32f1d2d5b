// npm install ws && node bot.mjs ws://127.0.0.1:8080/ws INVITE
import WebSocket from "ws";

const [url, invite] = process.argv.slice(2);
let /** @type {string | undefined} */ token, /** @type {number | undefined} */ me;

/** Prefers a pit whose last stone reaches the store. @type {(pits: number[], legal: number[]) => number} */
const choose = (pits, legal) => legal.findLast((pit) => pit + pits[pit - 1] === pits.length + 1) ?? legal[0];

/** @type {(words: string, status: number) => never} */
function finish(words, status) {
  console.log(words);
  process.exit(status);
}

function connect() {
  const socket = new WebSocket(url);
  const send = (/** @type {object} */ message) => socket.send(JSON.stringify(message));
  socket.on("open", () => send({ type: "hello", protocol: 1, name: "Example bot", token }));
  socket.on("error", (error) => token || finish(`Cannot reach ${url}: ${error.message || error.name}`, 1));
  socket.on("close", () => setTimeout(connect, 500));
  socket.on("message", (data) => {
    const message = JSON.parse(String(data));
    if (message.type === "welcome") {
      token = message.token; // The same token gets the same seat after a reconnection.
      send({ type: "join", code: invite });
    }
    if (message.type === "joined") me = message.you;
    if (message.code === "unavailable") socket.close();
    else if (message.type === "error" && !me) finish(message.message, 1);
    if (message.type !== "state") return;
    const { room, step, status, players, board, turn, legal, result } = message;
    if (result) finish(result.winner ? `${players[result.winner].name} won.` : "Nobody won.", 0);
    if (status !== "playing" || players[turn].id !== me) return;
    const move = board.pads ? { pit: legal[0], way: "forward" } : { pit: choose(board[turn].pits, legal) };
    send({ type: "move", room, step, ...move }); // Naming the step makes a repeat harmless.
  });
}

connect();
