import { once } from "node:events";
import { createConnection, createServer } from "node:net";
import { onCleanup } from "./cleanup.mjs";
import { connect } from "./client.mjs";

/** A TCP proxy that stands in for a bad network. */
class Proxy {
  /** How many connections have arrived. */
  accepted = 0;
  /** While true, new connections are dropped at once. */
  refusing = false;
  #test;
  #links = new Set();
  #swallowing = { up: false, down: false };

  constructor(t, target, idleMs) {
    this.#test = t;
    this.listener = createServer({ noDelay: true }, (client) => this.#accept(client, target, idleMs));
  }

  get port() {
    return this.listener.address().port;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  connect(options) {
    return connect(this.#test, this, options);
  }

  /** Closes every open connection. New ones still get through. */
  cut() {
    for (const link of this.#links) link.sockets.forEach((socket) => socket.destroy());
  }

  /** Silently discards traffic, closes included: `up` to the server, `down` from it, or `both`. */
  swallow(direction = "both") {
    this.#swallowing = { up: direction !== "down", down: direction !== "up" };
    for (const link of this.#links) {
      link.silent.up ||= this.#swallowing.up;
      link.silent.down ||= this.#swallowing.down;
    }
  }

  /** Lets new connections work. Swallowed ones stay silent, because a stream with a gap is useless. */
  restore() {
    this.#swallowing = { up: false, down: false };
    this.refusing = false;
  }

  #accept(client, target, idleMs) {
    this.accepted += 1;
    if (this.refusing) return client.destroy();
    const server = createConnection({ host: "127.0.0.1", port: target.port, noDelay: true });
    const link = { sockets: [client, server], silent: { ...this.#swallowing } };
    this.#links.add(link);
    client.setTimeout(idleMs, () => link.sockets.forEach((socket) => socket.destroy()));
    this.#forward(link, "up", client, server);
    this.#forward(link, "down", server, client);
  }

  #forward(link, direction, from, to) {
    from.on("data", (bytes) => link.silent[direction] || to.write(bytes));
    // A close event follows every error.
    from.on("error", () => {});
    from.on("close", () => {
      if (!link.silent[direction]) to.end();
      if (to.destroyed) this.#links.delete(link);
    });
  }
}

/** Forwards a loopback port to anything with a `port`. With `idleMs` it drops connections that are quiet that long. */
export async function startProxy(t, target, { idleMs = 0 } = {}) {
  const proxy = new Proxy(t, target, idleMs);
  onCleanup(t, () => {
    proxy.listener.close();
    proxy.cut();
  });
  await once(proxy.listener.listen(0, "127.0.0.1"), "listening");
  return proxy;
}
