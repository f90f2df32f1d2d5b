import { once } from "node:events";
import { createConnection } from "node:net";
import { onCleanup, until } from "../support/index.mjs";

/** A bare TCP connection. `text` is all that it has received, a byte to a character. */
export async function openSocket(t, { port }) {
  const socket = createConnection({ host: "127.0.0.1", port, noDelay: true });
  const raw = {
    socket,
    text: "",
    ended: false,
    write: (data) => socket.write(data, "latin1"),
    waitFor: (pattern) => until(() => raw.text.match(pattern), { what: () => `${pattern} in ${raw.text}` }),
    end: () => until(() => raw.ended, { what: () => `the end, after ${raw.text}` }).then(() => raw.text),
  };
  socket.setEncoding("latin1").on("data", (text) => (raw.text += text));
  socket.on("error", () => {}).on("close", () => (raw.ended = true));
  onCleanup(t, () => socket.destroy());
  await once(socket, "connect");
  return raw;
}

/** Sends these bytes, and gives everything that comes back until the server closes the connection. */
export async function exchange(t, server, bytes) {
  const raw = await openSocket(t, server);
  raw.write(bytes);
  return raw.end();
}

/** A client's frame with a short payload and a mask of zeros. `first` is its first byte. */
export function frame(first, payload = "") {
  return String.fromCharCode(first, 0x80 | payload.length, 0, 0, 0, 0) + payload;
}

/** A WebSocket that has said hello, and from then on does nothing unless told: it does not even answer a ping. */
export async function openRawWebSocket(t, server) {
  const raw = await openSocket(t, server);
  raw.write(
    "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: a2FsYWgga2FsYWgga2FsYQ==\r\n\r\n",
  );
  await raw.waitFor(/^HTTP\/1.1 101 [^]*\r\n\r\n/);
  raw.write(frame(0x81, '{"type":"hello","protocol":1}'));
  await raw.waitFor(/"welcome"/);
  return raw;
}

/** The code of the close frame that ends what a raw WebSocket received. */
export async function closeCode(raw) {
  const text = await raw.end();
  return Buffer.from(text.slice(text.lastIndexOf("\x88") + 2), "latin1").readUInt16BE();
}

/** The value of one line of /metrics, or 0 if there is none. */
export async function metric(server, name) {
  const line = (await server.get("/metrics")).text.split("\n").find((each) => each.startsWith(`${name} `));
  return Number(line?.slice(name.length) ?? 0);
}

/** Options for `connect` or `get` that make a server with `trustLoopback` see this address. */
export const from = (address) => ({ headers: { "x-forwarded-for": address } });
export const trustLoopback = ["--trusted-proxy", "127.0.0.1"];

/** Connects as soon as the server has room again. */
export function connectWhenAdmitted(server, options) {
  return until(() => server.connect(options).catch(() => null));
}
