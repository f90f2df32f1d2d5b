// Plays a push service and its browsers, on loopback. It checks and decrypts with Node's own cryptography.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as crypto from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onCleanup, temporaryDirectory } from "./cleanup.mjs";
import { until } from "./until.mjs";

function decrypt(body, { keys, auth }) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const derive = (secret, salt, info, size) => Buffer.from(crypto.hkdfSync("sha256", secret, salt, info, size));
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), keys.getPublicKey(), sender]);
  const secret = derive(keys.computeSecret(sender), auth, info, 32);
  const [key, nonce] = [
    derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
    derive(secret, salt, "Content-Encoding: nonce\0", 12),
  ];
  const cipher = crypto.createDecipheriv("aes-128-gcm", key, nonce).setAuthTag(sealed.subarray(-16));
  const record = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  assert.equal(record.at(-1), 2);
  return JSON.parse(record.subarray(0, -1));
}

/** Gives the sender's public key, once its token has been checked. */
function verifiedSender(authorization, origin) {
  const [, head, claims, signature, sender] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization);
  const point = Buffer.from(sender, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = { key: { kty: "EC", crv: "P-256", x, y }, format: "jwk", dsaEncoding: "ieee-p1363" };
  assert.ok(crypto.verify("sha256", Buffer.from(`${head}.${claims}`), key, Buffer.from(signature, "base64url")));
  const { aud, exp, sub } = JSON.parse(Buffer.from(claims, "base64url"));
  const lasts = exp - Date.now() / 1000;
  assert.ok(aud === origin && lasts > 0 && lasts <= 86_400 && /^(mailto|https):/.test(sub));
  return sender;
}

/** `options` are for a server that trusts the stand-in and may send to nothing else. */
export async function startPushService(t) {
  const folder = temporaryDirectory(t);
  const make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem";
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  execFileSync("openssl", [...make.split(" "), ...subject], { cwd: folder, stdio: "ignore" });
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => readFileSync(join(folder, name)));
  const inboxes = new Map();
  const service = createServer({ key, cert }, async (request, response) => {
    const inbox = inboxes.get(request.url);
    const { headers } = request;
    assert.deepEqual([request.method, headers["content-encoding"], headers.ttl > 0], ["POST", "aes128gcm", true]);
    const sender = verifiedSender(headers.authorization, `https://${host}`);
    inbox.alerts.push({ ...decrypt(await buffer(request), inbox), topic: headers.topic, sender });
    await inbox.held;
    response.writeHead(inbox.status, inbox.headers).end();
  }).listen(0, "127.0.0.1");
  await once(service, "listening");
  onCleanup(t, () => {
    service.close();
    service.closeAllConnections();
  });
  const host = `localhost:${service.address().port}`;

  return {
    host,
    options: { args: ["--push-services", host], env: { SSL_CERT_FILE: join(folder, "cert.pem") } },
    /** One browser's inbox. Set its `status`, `headers` or `held` to change how the service answers. */
    newInbox() {
      const [keys, auth, path] = [crypto.createECDH("prime256v1"), crypto.randomBytes(16), `/push/${inboxes.size}`];
      const subscription = {
        endpoint: `https://${host}${path}`,
        p256dh: keys.generateKeys("base64url"),
        auth: auth.toString("base64url"),
      };
      let read = 0;
      const inbox = { keys, auth, subscription, status: 201, alerts: [] };
      inbox.next = () => until(() => inbox.alerts[read], { what: "an alert" }).finally(() => read++);
      inboxes.set(path, inbox);
      return inbox;
    },
  };
}
