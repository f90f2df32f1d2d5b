import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { assertMatchesSchema, repositoryRoot } from "../support/index.mjs";

const read = (path) => readFileSync(join(repositoryRoot, path), "utf8");
const examplesIn = (path) => [...read(path).matchAll(/```json\n(.*?)```/gs)].map(([, text]) => JSON.parse(text));

const schema = JSON.parse(read("protocol/schema.json"));
const isValid = new Ajv({ strict: false, inlineRefs: false }).compile(schema);
const state = examplesIn("docs/protocol.md").find(({ type }) => type === "state");

test("the examples in the docs match the schema", () => {
  for (const message of examplesIn("docs/protocol.md")) assertMatchesSchema(message);
  assertMatchesSchema(examplesIn("docs/http.md")[0], "record_response");
});

test("the docs and the schema list the same requests", () => {
  const tables = (read("docs/protocol.md") + read("docs/protocol-classes.md")).match(/^\| Request .*\n(\|.*\n)+/gm);
  const documented = [...tables.join("").matchAll(/^\| `(\w+)`/gm)].map(([, type]) => `${type}_request`);
  const defined = Object.keys(schema.definitions).filter((name) => name.endsWith("_request"));
  assert.deepEqual(new Set(documented), new Set(defined));
});

test("the schema refuses malformed messages", () => {
  const malformed = [
    { ...state, seq: "3" },
    { ...state, room: "K7M2QX9P" },
    { ...state, status: "over" },
    { ...state, board: { south: state.board.south } },
    { type: "move", room: "K7M2-QX9P", step: 0, pit: 2.9 },
    { type: "create", rules: { capture: "standard", relay: true } },
    { type: "joined", room: "K7M2-QX9P", seat: "south" },
    {},
  ];
  for (const message of malformed) assert.ok(!isValid(message), JSON.stringify(message));
});

test("later additions are valid for outside users, but fail these tests until the schema lists them", () => {
  const additions = [{ ...state, weather: "fine" }, { type: "error", code: "new", message: "New." }, { type: "new" }];
  for (const message of additions) {
    assert.ok(isValid(message), JSON.stringify(message));
    assert.throws(() => assertMatchesSchema(message), assert.AssertionError);
  }
});
