import { join } from "node:path";
import { temporaryDirectory } from "./cleanup.mjs";
import { connect } from "./client.mjs";
import { get } from "./http.mjs";
import { programPath, startProcess } from "./process.mjs";

class Server {
  port = 0;
  #test;
  #options;
  #runs = [];

  constructor(t, options) {
    this.#test = t;
    this.#options = options;
    this.directory = temporaryDirectory(t);
    this.database = options.database ?? join(this.directory, "kalah.db");
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The latest process; see process.mjs. */
  get process() {
    return this.#runs.at(-1);
  }

  /** All output, across restarts. */
  get log() {
    return this.#runs.map((run) => run.output).join("");
  }

  /** Starts on the same port and database as before. `changes` replaces options of `startServer`. */
  async start(changes = {}) {
    this.#options = { ...this.#options, ...changes };
    const { args = [], env, rateLimits = false, prefix = [] } = this.#options;
    const [command, ...rest] = [
      ...prefix,
      programPath("kalah-server"),
      ...["--listen", `127.0.0.1:${this.port}`, "--database", this.database],
      ...(rateLimits ? [] : ["--rate-limits", "off"]),
      ...args,
    ];
    this.#runs.push(startProcess(this.#test, command, rest, { env, cwd: this.directory }));
    const [, port] = await this.process.waitFor(/Listening on http:\/\/\S+:(\d+)\D/);
    this.port = Number(port);
  }

  stop() {
    return this.process.stop("SIGTERM");
  }

  kill() {
    return this.process.stop("SIGKILL");
  }

  /** SIGKILL, then `start`. */
  async restart(changes) {
    await this.kill();
    await this.start(changes);
  }

  connect(options) {
    return connect(this.#test, this, options);
  }

  get(path, options) {
    return get(this, path, options);
  }
}

/**
 * Starts a real kalah-server on a free loopback port. Options: `args`, `env`, `database` (a new file by default),
 * `rateLimits` (off by default, because tests play faster than people) and `prefix` (a command to run it under).
 */
export async function startServer(t, options = {}) {
  const server = new Server(t, options);
  await server.start();
  return server;
}
