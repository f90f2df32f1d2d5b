import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createConnection, createServer } from "node:net";
import { join } from "node:path";
import { TLSSocket, createSecureContext } from "node:tls";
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

/** Runs SQL commands, and gives what they print. */
export function psql(t, url, ...commands) {
  return run(t, "psql", ["-XAtq", ...commands.flatMap((command) => ["-c", command]), url]);
}

/** A PostgreSQL for this test alone. `control` takes the arguments of pg_ctl, and `standbyOf` another's URL. */
export async function startPostgres(t, { standbyOf } = {}) {
  const report = 'echo "$KALAH_TEST_POSTGRES $KALAH_TEST_POSTGRES_CONTROL"; cat';
  const options = standbyOf ? ["--standby-of", standbyOf] : [];
  const keeper = startProcess(t, join(repositoryRoot, "scripts/with-postgres"), [...options, "sh", "-c", report]);
  onCleanup(t, () => (keeper.endInput(), keeper.exit()));
  const [, url, program] = await keeper.waitFor(/^(postgresql:\S+) (\S+)\n/m);
  const sql = (...commands) => psql(t, url, ...commands);
  return { url, sql, control: (...args) => run(t, program, args) };
}

/** The URL of an empty database, in the test run's PostgreSQL if it has one. */
export async function newDatabase(t) {
  const server = process.env.KALAH_TEST_POSTGRES;
  if (!server) return (await startPostgres(t)).url;
  const name = `kalah_${randomUUID().replaceAll("-", "")}`;
  await psql(t, server, `CREATE DATABASE ${name}`);
  return Object.assign(new URL(server), { pathname: `/${name}` }).href;
}

/** The same database by way of another loopback port, in plain text. */
export function throughPort(database, port) {
  return Object.assign(new URL(database), { port, search: "?sslmode=disable&gssencmode=disable" }).href;
}

/** Connects to the database for a node, passes on what the node says, and closes each socket with the other. */
function connectBeside(node, database) {
  const postgres = createConnection({ host: "127.0.0.1", port: new URL(database).port, noDelay: true });
  for (const socket of [node, postgres]) {
    socket.on("error", () => {}).on("close", () => [node, postgres].forEach((end) => end.destroy()));
  }
  return node.pipe(postgres);
}

function onMessages(postgres, handle) {
  let unread = Buffer.alloc(0);
  postgres.on("data", (bytes) => {
    // Each message is a letter, then a length that counts itself.
    unread = Buffer.concat([unread, bytes]);
    while (unread.length >= 5 && unread.length > unread.readUInt32BE(1)) {
      const size = 1 + unread.readUInt32BE(1);
      handle(unread.toString("latin1", 0, 1), unread.subarray(0, size));
      unread = unread.subarray(size);
    }
  });
}

/** Passes on all that PostgreSQL says except notifications, and counts those. */
export async function dropNotifications(t, database) {
  const filter = { dropped: 0 };
  const listener = createServer({ noDelay: true }, (node) => {
    onMessages(connectBeside(node, database), (letter, message) => {
      if (letter === "A") filter.dropped += 1;
      else node.write(message);
    });
  });
  onCleanup(t, () => listener.close());
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return Object.assign(filter, { url: throughPort(database, listener.address().port) });
}

/**
 * Ends TLS in front of a database, as a cloud's proxy does. PostgreSQL itself sends records of at most 8 kB, but this
 * gathers each reply and fills records of 16 kB. Gives its `port`, and the file of its `certificate` for localhost.
 */
export async function startTlsProxy(t, database) {
  const [key, certificate] = ["key.pem", "cert.pem"].map((name) => join(temporaryDirectory(t), name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost".split(" ");
  await run(t, "openssl", [...request, "-keyout", key, "-out", certificate]);
  const secureContext = createSecureContext({ key: readFileSync(key), cert: readFileSync(certificate) });

  const relay = (node) => {
    const postgres = connectBeside(node, database);
    let reply = [];
    onMessages(postgres, (letter, message) => {
      reply.push(message);
      // The server now waits, or has spoken unasked: ready, authentication, an error or a notification.
      if (!"ZREA".includes(letter)) return;
      node.write(Buffer.concat(reply));
      reply = [];
    });
  };
  const listener = createServer({ noDelay: true }, (plain) => {
    // A client opens by asking for TLS in plain text, and "S" agrees.
    plain.on("error", () => {});
    plain.once("data", () => plain.write("S", () => relay(new TLSSocket(plain, { isServer: true, secureContext }))));
  });
  onCleanup(t, () => listener.close());
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return { port: listener.address().port, certificate };
}

export async function freePort() {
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
