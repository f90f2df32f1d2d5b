import assert from "node:assert/strict";
import { test } from "node:test";
import { onCleanup, startServer } from "../support/index.mjs";
import { exchange, openSocket, trustLoopback } from "./limits-support.mjs";

const health = (headers = "") => `GET /healthz HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n`;
const statuses = (text) => [...text.matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, status]) => Number(status));

test("headers may take 16 KiB, in one line or in many", async (t) => {
  const server = await startServer(t);
  const statusFor = async (headers) => statuses(await exchange(t, server, health(`Connection: close\r\n${headers}`)));
  const line = (bytes) => `Cookie: ${"x".repeat(bytes)}\r\n`;
  assert.deepEqual(await statusFor(line(16_000)), [200]);
  assert.deepEqual(await statusFor(line(16_400)), [431]);
  assert.deepEqual(await statusFor(line(100).repeat(140)), [200]);
  assert.deepEqual(await statusFor(line(100).repeat(160)), [431]);

  const endless = await openSocket(t, server);
  endless.write(`GET / HTTP/1.1\r\n${line(100).repeat(2000)}`);
  assert.deepEqual(statuses(await endless.end()), [431]);
});

test("a request that trickles in is cut off, and so is an idle connection", async (t) => {
  const server = await startServer(t, { args: ["--http-timeout", "1"] });
  const [slow, mute, used] = await Promise.all([1, 2, 3].map(() => openSocket(t, server)));
  slow.write("GET / HTTP/1.1\r\nX-Slow: ");
  const trickle = setInterval(() => slow.write("x"), 100);
  onCleanup(t, () => clearInterval(trickle));
  used.write(health());
  assert.deepEqual(statuses(await slow.end()), [408]);
  assert.equal(await mute.end(), "");
  assert.deepEqual(statuses(await used.end()), [200]);
});

test("requests on one connection are answered in order, and HEAD gets no body", async (t) => {
  const server = await startServer(t);
  const others = "GET /api/lobby HTTP/1.1\r\n\r\nGET /nothing HTTP/1.1\r\n\r\n";
  const text = await exchange(t, server, `${health()}${others}HEAD /healthz HTTP/1.0\r\n\r\n`);
  assert.deepEqual(statuses(text), [200, 200, 404, 200]);
  assert.match(text.slice(text.lastIndexOf("HTTP/1.1")), /Content-Length: 3\r\n[^]*\r\n\r\n$/);
});

test("what is not a plain GET is refused with its cause", async (t) => {
  const server = await startServer(t);
  const cases = [
    ["POST /api/lobby HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}", /^HTTP\/1.1 405 [^]*Allow: GET, HEAD/],
    ["GET / HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}", /^HTTP\/1.1 400 [^]*cannot have a body/],
    ["GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", /^HTTP\/1.1 400 [^]*cannot have a body/],
    ["GET /%zz HTTP/1.1\r\n\r\n", /^HTTP\/1.1 400 [^]*URL is malformed/],
    ["GET /ws HTTP/1.1\r\n\r\n", /^HTTP\/1.1 400 [^]*Upgrade header/],
    ["GET /ws HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n", /^HTTP\/1.1 400 [^]*Key/],
    ["\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03", /^HTTP\/1.1 400 [^]*plain HTTP/],
  ];
  for (const [request, expected] of cases) assert.match(await exchange(t, server, request), expected);
  assert.equal((await server.get("/healthz")).status, 200);
});

test("only the server's own page and allowed sites may open a WebSocket", async (t) => {
  const args = ["--allow-origin", "School.example/", "--public-url", "https://kalah.example"];
  const server = await startServer(t, { args });
  for (const origin of [server.url, "https://school.example", "https://kalah.example"])
    await server.connect({ origin });
  for (const origin of ["https://other.example", "http://127.0.0.1:1", "null"]) {
    await assert.rejects(server.connect({ origin }), /403/);
  }
});

test("a forwarded host counts only from a trusted proxy", async (t) => {
  const forwarded = { origin: "https://kalah.example", headers: { "x-forwarded-host": "kalah.example" } };
  const server = await startServer(t);
  await assert.rejects(server.connect(forwarded), /403/);
  await server.restart({ args: trustLoopback });
  await server.connect(forwarded);
});

test("metrics are not served through a proxy", async (t) => {
  const server = await startServer(t);
  assert.match((await server.get("/metrics")).text, /^kalah_sockets \d+$/m);
  assert.equal((await server.get("/%6detrics", { headers: { "x-forwarded-for": "192.0.2.1" } })).status, 404);
});
