import { join } from "node:path";
import { temporaryDirectory } from "./cleanup.mjs";
import { programPath, startProcess } from "./process.mjs";

/** One person's home directory. Pass it to several runs of `kalah` to be the same person. */
export function createHome(t) {
  return temporaryDirectory(t);
}

/** Starts a real `kalah` in `home`, with its XDG directories inside. Gives a process; see process.mjs. */
export function startKalah(t, args, { home = createHome(t), env = {}, cwd = home } = {}) {
  const privateDirectories = {
    HOME: home,
    XDG_CONFIG_HOME: join(home, "config"),
    XDG_DATA_HOME: join(home, "data"),
    XDG_STATE_HOME: join(home, "state"),
    XDG_CACHE_HOME: join(home, "cache"),
  };
  return startProcess(t, programPath("kalah"), args, { cwd, env: { ...privateDirectories, ...env } });
}

/** Runs `kalah` to its end with `input` on stdin, and gives `{code, signal, stdout, stderr}`. */
export function runKalah(t, args, { input = "", ...options } = {}) {
  const kalah = startKalah(t, args, options);
  kalah.endInput(input);
  return kalah.exit();
}
