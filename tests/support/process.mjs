import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { onCleanup } from "./cleanup.mjs";
import { Changes } from "./until.mjs";

export const repositoryRoot = fileURLToPath(new URL("../..", import.meta.url));

const sanitizerReport = /(ERROR|WARNING|SUMMARY|FATAL): \w+Sanitizer|:\d+:\d+: runtime error: /;
const crashSignals = ["SIGABRT", "SIGBUS", "SIGFPE", "SIGILL", "SIGSEGV"];

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/** A built program. A relative KALAH_BIN_DIR starts at the top of the repository. */
export function programPath(name) {
  const path = resolve(repositoryRoot, process.env.KALAH_BIN_DIR ?? "build/bin", name);
  assert.ok(existsSync(path), `${path} is missing: run scripts/build, or set KALAH_BIN_DIR`);
  return path;
}

// A developer's own KALAH_* settings must not steer a test to their server or database.
function inheritedEnvironment() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("KALAH_")));
}

class Process {
  stdout = "";
  stderr = "";
  /** Both streams, in order of arrival. */
  output = "";
  /** `{code, signal}` once it has ended. */
  ended = null;
  #changes = new Changes();

  constructor(command, args, { env, cwd }) {
    this.commandLine = [command, ...args].join(" ");
    this.child = spawn(command, args, { cwd, env: { ...inheritedEnvironment(), ...env } });
    this.pid = this.child.pid;
    running.add(this.child);
    for (const stream of ["stdout", "stderr"]) {
      this.child[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
        this.output += text;
        this.#changes.notify();
      });
    }
    // Typing to a program that has ended shows up as missing output.
    this.child.stdin.on("error", () => {});
    this.child.on("error", (error) => (this.output += error.message));
    this.child.on("close", (code, signal) => {
      running.delete(this.child);
      this.ended = { code, signal };
      this.#changes.notify();
    });
  }

  /** The complete lines of stdout, parsed as JSON. */
  get messages() {
    return this.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  type(line) {
    this.child.stdin.write(`${line}\n`);
  }

  endInput(text) {
    this.child.stdin.end(text);
  }

  signal(name) {
    this.child.kill(name);
  }

  /** Waits for a RegExp to match the output from offset `from`, or for a function of this process to hold. */
  waitFor(wanted, { from = 0, timeoutMs } = {}) {
    const what = () => `${wanted} from ${this.#describe()}`;
    const check = () => {
      const value = wanted instanceof RegExp ? this.output.slice(from).match(wanted) : wanted(this);
      if (!value && this.ended) throw new Error(`Ended with ${JSON.stringify(this.ended)} before ${what()}`);
      return value;
    };
    return this.#changes.until(check, { what, timeoutMs });
  }

  /** Waits for the end, and gives `{code, signal, stdout, stderr}`. */
  async exit({ timeoutMs } = {}) {
    await this.#changes.until(() => this.ended, { what: () => `the end of ${this.#describe()}`, timeoutMs });
    return { ...this.ended, stdout: this.stdout, stderr: this.stderr };
  }

  async stop(signal = "SIGTERM") {
    this.signal(signal);
    this.signal("SIGCONT");
    try {
      return await this.exit();
    } finally {
      this.signal("SIGKILL");
    }
  }

  assertSound() {
    assert.ok(!sanitizerReport.test(this.output), `Sanitizer report from ${this.commandLine}:\n${this.output}`);
    assert.ok(!crashSignals.includes(this.ended?.signal), `${this.ended?.signal} in ${this.#describe()}`);
  }

  #describe() {
    return `${this.commandLine}, which printed:\n${this.output.slice(-4000)}`;
  }
}

/** Starts any program. The test fails if it crashes or prints a sanitizer report. */
export function startProcess(t, command, args = [], { env = {}, cwd } = {}) {
  const started = new Process(command, args, { env, cwd });
  onCleanup(t, async () => {
    await started.stop();
    started.assertSound();
  });
  return started;
}
