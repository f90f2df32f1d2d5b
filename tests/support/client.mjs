import assert from "node:assert/strict";
import { once } from "node:events";
import WebSocket from "ws";
import { onCleanup } from "./cleanup.mjs";
import { schemaFault } from "./schema.mjs";
import { Changes, patienceMs } from "./until.mjs";

/** A WebSocket client that fails its test on traffic that breaks the protocol. */
class Client {
  /** Everything received, oldest first. */
  messages = [];
  /** The newest `state` of each room, and the newest `class` message of each class. */
  states = new Map();
  classes = new Map();
  /** `{code, reason}` once the connection has ended. */
  closure = null;
  faults = [];
  #changes = new Changes();
  #unanswered = new Map();
  #nextId = 1;

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (data) => this.#receive(JSON.parse(data)));
    // A close event follows every error.
    socket.on("error", () => {});
    socket.on("close", (code, reason) => {
      this.closure = { code, reason: reason.toString() };
      this.#changes.notify();
    });
  }

  /** Sends a string or Buffer as it is, in a text frame, and anything else as JSON. */
  send(message) {
    const isRaw = typeof message === "string" || Buffer.isBuffer(message);
    this.socket.send(isRaw ? message : JSON.stringify(message), { binary: false });
  }

  /** Gives the reply, which may be an `error`. */
  request(type, fields = {}) {
    const exchange = { request: { type, ...fields, id: `#${this.#nextId++}` } };
    this.#unanswered.set(exchange.request.id, exchange);
    this.send(exchange.request);
    return this.waitFor(() => exchange.reply, { what: `a reply to ${JSON.stringify(exchange.request)}` });
  }

  /** Gives the reply, which must not be an `error`. */
  async call(type, fields) {
    const reply = await this.request(type, fields);
    if (reply.type === "error") assert.fail(`${type} ${JSON.stringify(fields)} got ${reply.code}: ${reply.message}`);
    return reply;
  }

  /** Gives the reply, which must be an `error` with this code. */
  async refused(code, type, fields) {
    const reply = await this.request(type, fields);
    assert.equal(reply.code, code, `${type} ${JSON.stringify(fields)} got ${JSON.stringify(reply)}, not ${code}`);
    return reply;
  }

  async hello(fields = {}) {
    this.welcome = await this.call("hello", { protocol: 1, ...fields });
    this.token = this.welcome.token;
    this.player = this.welcome.player;
    return this.welcome;
  }

  /** Waits until the room's newest state meets the condition. */
  state(room, condition = () => true, options = {}) {
    return this.#newest(this.states, room, condition, options);
  }

  /** Waits until the newest `class` message meets the condition. */
  classView(id, condition = () => true, options = {}) {
    return this.#newest(this.classes, id, condition, options);
  }

  /** Waits for a message, from index `from` of `messages`, that has this type or meets this condition. */
  message(wanted, { from = 0, ...options } = {}) {
    const matches = typeof wanted === "string" ? ({ type }) => type === wanted : wanted;
    return this.waitFor(() => this.messages.slice(from).find(matches), { what: `message ${wanted}`, ...options });
  }

  waitFor(condition, { what = String(condition), timeoutMs } = {}) {
    const describe = () => `${what}; the last messages were ${JSON.stringify(this.messages.slice(-3))}`;
    const check = () => {
      this.assertSound();
      const value = condition();
      if (!value && this.closure) throw new Error(`Closed with code ${this.closure.code} before ${describe()}`);
      return value;
    };
    return this.#changes.until(check, { what: describe, timeoutMs });
  }

  /** Waits for the connection to end, and gives `{code, reason}`. */
  closed(options) {
    return this.waitFor(() => this.closure, { what: "the connection to close", ...options });
  }

  /** Drops the connection with no closing handshake. */
  close() {
    this.socket.terminate();
    return this.closed();
  }

  assertSound() {
    if (this.faults.length > 0) assert.fail(this.faults[0]);
  }

  #newest(views, key, condition, options) {
    const check = () => views.has(key) && condition(views.get(key)) && views.get(key);
    return this.waitFor(check, { what: `${key} to meet ${condition}`, ...options });
  }

  #receive(message) {
    this.messages.push(message);
    this.#report(schemaFault(`${message.type}_message`, message));
    if (message.type === "state") this.#receiveState(message);
    if (message.type === "class") this.classes.set(message.class, message);
    if (/^#\d+$/.test(message.id)) this.#receiveReply(message);
    this.#changes.notify();
  }

  #receiveState(state) {
    const before = this.states.get(state.room) ?? state;
    if (state.seq < before.seq || state.step < before.step) {
      this.#report(`The state went back from ${JSON.stringify(before)} to ${JSON.stringify(state)}`);
    }
    this.states.set(state.room, state);
  }

  #receiveReply(reply) {
    const exchange = this.#unanswered.get(reply.id);
    if (!exchange) return this.#report(`A second reply: ${JSON.stringify(reply)}`);
    this.#unanswered.delete(reply.id);
    exchange.reply = reply;
    // Tests send bad requests on purpose, so only one that the server accepted has to be valid.
    if (reply.type !== "error") {
      this.#report(schemaFault(`${exchange.request.type}_request`, exchange.request, { exact: false }));
    }
  }

  #report(fault) {
    if (fault) this.faults.push(fault);
  }
}

/**
 * Connects to anything with a `port`, and says `hello` with `name` and `token` unless `hello` is false.
 * Other options, such as `headers` and `origin`, go to the ws library.
 */
export async function connect(t, { port }, { name, token, hello = true, ...socketOptions } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, { handshakeTimeout: patienceMs, ...socketOptions });
  const client = new Client(socket);
  onCleanup(t, () => client.close());
  await once(socket, "open");
  if (hello) await client.hello({ name, token });
  return client;
}
