import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createConnection, createServer } from "node:net";
import { join } from "node:path";
import {
  connect,
  get,
  onCleanup,
  repositoryRoot,
  startProcess,
  startServer,
  temporaryDirectory,
  until,
} from "../support/index.mjs";

async function run(t, command, args) {
  const { code, stdout, stderr } = await startProcess(t, command, args).exit();
  assert.equal(code, 0, stderr);
  return stdout;
}

/** A PostgreSQL for this test alone. `control` takes the arguments of pg_ctl. */
export async function startPostgres(t) {
  const report = 'echo "$KALAH_TEST_POSTGRES $KALAH_TEST_POSTGRES_CONTROL"; cat';
  const keeper = startProcess(t, join(repositoryRoot, "scripts/with-postgres"), ["sh", "-c", report]);
  onCleanup(t, () => (keeper.endInput(), keeper.exit()));
  const [, url, program] = await keeper.waitFor(/^(postgresql:\S+) (\S+)\n/m);
  const sql = (...commands) => run(t, "psql", ["-XAt", ...commands.flatMap((command) => ["-c", command]), url]);
  return { url, sql, control: (...args) => run(t, program, args) };
}

/** The URL of an empty database, in the test run's PostgreSQL if it has one. */
export async function newDatabase(t) {
  const server = process.env.KALAH_TEST_POSTGRES;
  if (!server) return (await startPostgres(t)).url;
  const name = `kalah_${randomUUID().replaceAll("-", "")}`;
  await run(t, "psql", ["-X", "-c", `CREATE DATABASE ${name}`, server]);
  return Object.assign(new URL(server), { pathname: `/${name}` }).href;
}

/** The same database by way of another loopback port, in plain text. */
export function throughPort(database, port) {
  return Object.assign(new URL(database), { port, search: "?sslmode=disable&gssencmode=disable" }).href;
}

/** Passes on all that PostgreSQL says except notifications, and counts those. */
export async function dropNotifications(t, database) {
  const filter = { dropped: 0 };
  const listener = createServer({ noDelay: true }, (node) => {
    const postgres = createConnection({ host: "127.0.0.1", port: new URL(database).port, noDelay: true });
    for (const socket of [node, postgres]) {
      socket.on("error", () => {}).on("close", () => [node, postgres].forEach((end) => end.destroy()));
    }
    node.pipe(postgres);
    let unread = Buffer.alloc(0);
    postgres.on("data", (bytes) => {
      // Each message is a letter, then a length that counts itself.
      unread = Buffer.concat([unread, bytes]);
      while (unread.length >= 5 && unread.length > unread.readUInt32BE(1)) {
        const size = 1 + unread.readUInt32BE(1);
        if (unread.toString("latin1", 0, 1) === "A") filter.dropped += 1;
        else node.write(unread.subarray(0, size));
        unread = unread.subarray(size);
      }
    });
  });
  onCleanup(t, () => listener.close());
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return Object.assign(filter, { url: throughPort(database, listener.address().port) });
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Real Caddy on loopback, with the shipped configuration. Gives its port. */
async function startCaddy(t, nodes) {
  const home = temporaryDirectory(t);
  const config = join(home, "Caddyfile");
  const shipped = join(repositoryRoot, "docker/Caddyfile.cluster");
  writeFileSync(config, `{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\nimport "${shipped}"\n`);
  const port = await freePort();
  const env = {
    KALAH_DOMAIN: `http://127.0.0.1:${port}`,
    KALAH_UPSTREAMS: nodes.map((node) => `127.0.0.1:${node.port}`).join(" "),
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
  };
  await startProcess(t, "caddy", ["run", "--config", config], { env }).waitFor(/serving initial configuration/);
  return port;
}

/** Nodes behind a proxy. It can stand wherever the helpers take a server. */
class Cluster {
  constructor(t, nodes, port) {
    Object.assign(this, { t, nodes, port });
  }

  connect(options) {
    return connect(this.t, this, options);
  }

  get(path, options) {
    return get(this, path, options);
  }

  nodeOf(client) {
    return this.nodes[client.welcome.urls[0].match(/node(\d)/)[1]];
  }

  /** A server whose connections, still through the proxy, land on these nodes in turn. */
  on(...indexes) {
    let turn = 0;
    const connectInTurn = (options) => this.#connectTo(this.nodes[indexes[turn++ % indexes.length]], options);
    return { connect: connectInTurn, get: (path, options) => this.get(path, options) };
  }

  #connectTo(node, options) {
    const attempt = async () => {
      const client = await this.connect(options);
      if (this.nodeOf(client) === node) return client;
      await client.close();
    };
    return until(attempt, { what: "the proxy to choose the node", everyMs: 0 });
  }
}

/** Starts three nodes at once on one database. Each has a public URL of its own, which tells a client where it is. */
export async function startCluster(t, database) {
  database ??= await newDatabase(t);
  const nodes = await Promise.all(
    [0, 1, 2].map((index) => startServer(t, { database, args: ["--public-url", `http://node${index}.test`] })),
  );
  return new Cluster(t, nodes, await startCaddy(t, nodes));
}
