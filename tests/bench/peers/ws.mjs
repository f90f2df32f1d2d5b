// The least that a server on the ws library can do to host the benchmark's games.
import { randomBytes } from "node:crypto";
import { WebSocketServer } from "ws";
import { KalahRoom } from "./room.mjs";

/** @type {Map<string, {game: KalahRoom, sockets: Set<import("ws").WebSocket>}>} */
const rooms = new Map();

function broadcast({ game, sockets }) {
  const frame = Buffer.from(JSON.stringify(game.state()));
  for (const socket of sockets) socket.send(frame, { binary: false });
}

function enter(socket, code) {
  socket.room = rooms.get(code);
  socket.room.sockets.add(socket);
  socket.player = socket.room.game.enter(socket.name);
  if (socket.player) broadcast(socket.room);
  else socket.send(JSON.stringify(socket.room.game.state()));
}

const handlers = {
  hello(socket, { id, name }) {
    socket.name = name;
    socket.send(JSON.stringify({ type: "welcome", id }));
  },
  create(socket, { id }) {
    const code = randomBytes(4).toString("hex");
    rooms.set(code, { game: new KalahRoom(code), sockets: new Set() });
    socket.send(JSON.stringify({ type: "joined", id, room: code, invite: code }));
    enter(socket, code);
  },
  join: (socket, { code }) => enter(socket, code),
  watch: (socket, { room }) => enter(socket, room),
  move: ({ room, player }, move) => room.game.move(player, move) && broadcast(room),
  offer: ({ room }) => room.game.offerRematch() && broadcast(room),
};

function onMessage(data) {
  const request = JSON.parse(data);
  handlers[request.type](this, request);
}

function onClose() {
  this.room?.sockets.delete(this);
  if (this.room?.sockets.size === 0) rooms.delete(this.room.game.code);
}

const server = new WebSocketServer({ host: "127.0.0.1", port: 0, backlog: 4096, maxPayload: 4096 });
server.on("connection", (socket) => socket.on("message", onMessage).on("close", onClose).on("error", onClose));
server.on("listening", () => console.log(`Listening on http://127.0.0.1:${server.address().port}`));
