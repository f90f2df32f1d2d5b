// Plays cloudflared and Cloudflare's edge on loopback. Its output has the form that cloudflared's source gives it.
// STAND_IN names a way to misbehave; what it was asked to do goes to the file STAND_IN_REPORT.
import { writeFileSync } from "node:fs";
import { createServer, connect } from "node:net";
import { parseArgs } from "node:util";

const name = "quiet-river-seeds.trycloudflare.invalid";
const { STAND_IN: behaviour, STAND_IN_REPORT: report } = process.env;
const string = { type: "string" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    url: string,
    config: string,
    protocol: string,
    "grace-period": string,
    "no-autoupdate": { type: "boolean" },
  },
});
const log = (level, line) => writeFileSync(2, `${new Date().toISOString()} ${level} ${line}\n`);

/** Adds the visitor's address as the edge does: after any that the visitor claims. */
function forward(visitor) {
  visitor.on("error", () => {});
  visitor.once("data", (head) => {
    const claimed = /^x-forwarded-for: (.*)\r\n/im.exec(head);
    const chain = claimed ? `${claimed[1]},${visitor.remoteAddress}` : visitor.remoteAddress;
    const rewritten = String(head)
      .replace(claimed?.[0] ?? "", "")
      .replace(/^host: .*/im, `Host: ${name}\r\nX-Forwarded-For: ${chain}\r\nX-Forwarded-Proto: https`);
    const { hostname, port } = new URL(values.url);
    const origin = connect(port, hostname).on("error", () => visitor.destroy());
    origin.write(rewritten);
    visitor.pipe(origin).pipe(visitor);
  });
}

log(
  "INF",
  "Account-less tunnels are subject to the terms (https://terms.invalid/website-terms/), see https://docs.invalid",
);
log("INF", "Requesting new quick Tunnel on trycloudflare.com...");
if (behaviour === "offline") {
  writeFileSync(2, 'failed to request quick Tunnel: Post "https://api.invalid/tunnel": no such host\x1b[2J');
  process.exit(1);
}
log("INF", "|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |");
log("INF", `|  https://${name}     |`);
if (behaviour === "blocked") {
  log("ERR", 'Unable to establish connection with Cloudflare edge error="i/o timeout"');
  process.exit(1);
}
if (behaviour === "stubborn") process.on("SIGTERM", () => {});

const edge = createServer(forward).listen(0, "127.0.0.1", () => {
  const variables = Object.keys(process.env).filter((variable) => variable.startsWith("TUNNEL_"));
  writeFileSync(
    report,
    JSON.stringify({ pid: process.pid, port: edge.address().port, values, positionals, variables }),
  );
  log("INF", "Registered tunnel connection connIndex=0 event=0 location=test protocol=http2");
  // More than a pipe holds: it serves only if the server keeps reading.
  for (let line = 0; line < 200; line++) log("INF", "chatter ".repeat(100));
});
