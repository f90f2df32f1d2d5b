import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "./cleanup.mjs";
import { connect } from "./client.mjs";
import { get } from "./http.mjs";
import { programPath, startProcess } from "./process.mjs";
import { until } from "./until.mjs";

/** Someone's computer. Its PATH is one folder, with no cloudflared and with a browser that only notes what it is shown. */
export class Computer {
  constructor(t, env = {}) {
    this.test = t;
    this.home = temporaryDirectory(t);
    this.dataFolder = join(this.home, ".local/share/kalah");
    this.env = { PATH: temporaryDirectory(t), HOME: this.home, XDG_DATA_HOME: "", ...env };
    const browser = `#!/bin/sh\necho "$1" >>"${this.home}/shown"\n`;
    writeFileSync(join(this.env.PATH.split(":")[0], "xdg-open"), browser, { mode: 0o755 });
  }

  get shown() {
    const file = join(this.home, "shown");
    return existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  }

  run(args = ["--desktop"], program = programPath("kalah-server")) {
    return startProcess(this.test, program, args, { env: this.env, cwd: "/" });
  }

  /** Gives the server once the browser has been opened on it. The first launch takes any free port, and not 8080. */
  async launch(args = ["--desktop"], program = undefined) {
    const before = this.shown.length;
    const process = this.run([...args, ...(before === 0 ? ["--listen", "127.0.0.1:0"] : [])], program);
    const link = await until(() => this.shown[before], { what: () => `a browser to open, after: ${process.output}` });
    const { origin, port, hash } = new URL(link);
    const server = {
      process,
      link,
      url: origin,
      port: Number(port),
      secret: hash.split("/").at(-1),
      connect: (options) => connect(this.test, server, options),
      get: (path, options) => get(server, path, options),
      asOwner: (method, path) => get(server, `/owner/${path}`, { method, token: server.secret }),
      status: async () => (await askStatus().catch(askAgainIfReset)).json,
    };
    const askStatus = () => server.asOwner("GET", "status");
    // A new address closes every connection, even one that has just come to ask for it.
    const askAgainIfReset = (error) => (error.code === "ECONNRESET" ? askStatus() : Promise.reject(error));
    return server;
  }
}
