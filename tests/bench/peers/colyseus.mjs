// The benchmark's games on Colyseus. The whole state goes out as a message at once, since the framework's own state
// patches would wait for its next tick.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { KalahRoom } from "./room.mjs";

class IdleRoom extends Room {
  patchRate = null;
}

class GameRoom extends IdleRoom {
  onCreate() {
    this.game = new KalahRoom(this.roomId);
    this.onMessage("move", (client, move) => this.game.move(client.userData, move) && this.#publish());
    this.onMessage("offer", () => this.game.offerRematch() && this.#publish());
  }

  onJoin(client, { name }) {
    client.userData = this.game.enter(name);
    if (client.userData) this.#publish();
    else client.send("state", this.game.state());
  }

  #publish() {
    this.broadcast("state", this.game.state());
  }
}

// It pings as often as kalah-server does, and not every 3 s.
const transport = new WebSocketTransport({ pingInterval: 28_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("idle", IdleRoom);
server.define("kalah", GameRoom);
await server.listen(0, "127.0.0.1", 4096);
console.log(`Listening on http://127.0.0.1:${transport.server.address().port}`);
