import { join } from "node:path";
import { createHome, programPath, startKalah, startProcess } from "../support/index.mjs";

export const stateOf = (kalah) => kalah.messages.findLast(({ type }) => type === "state");

/** Waits until the newest state that a `--json` process printed meets the condition. */
export const reaches = (kalah, condition = () => true) =>
  kalah.waitFor(() => {
    const state = stateOf(kalah);
    return state && condition(state) && state;
  });

export const printed = (kalah, type) => kalah.waitFor(() => kalah.messages.find((message) => message.type === type));

/** Types a line, and waits for what it should cause. */
export function answers(kalah, line, wanted, listener = kalah) {
  const from = listener.output.length;
  kalah.type(line);
  return listener.waitFor(wanted, { from });
}

/** Waits for a host's invitation, and gives its links and codes. */
export async function invitationOf(host) {
  const [, link, invite, watchLink, room] = await host.waitFor(
    /(http\S+\/#\/join\/([\w-]{9}))[^]*?(http\S+\/#\/watch\/([\w-]{9}))/,
  );
  return { link, invite, watchLink, room };
}

/** Ada and Kofi at a new game, each with a real `kalah` that prints text. */
export async function startTextGame(t, server, flags = [], { start = startKalah, adaServer = server } = {}) {
  const homes = { ada: createHome(t), kofi: createHome(t) };
  const ada = start(t, ["new", "--server", adaServer.url, "--name", "Ada", ...flags], { home: homes.ada });
  const invitation = await invitationOf(ada);
  const kofi = startKalah(t, ["join", invitation.invite, "--server", server.url, "--name", "Kofi"], {
    home: homes.kofi,
  });
  await ada.waitFor(/Kofi joined/);
  await kofi.waitFor(/Kofi \(you\)/);
  return { ada, kofi, homes, ...invitation };
}

/** Like `startKalah`, on a pseudo-terminal. */
export function startOnTerminal(t, args, { home = createHome(t), env = {} } = {}) {
  const command = [programPath("kalah"), ...args].map((word) => `'${word}'`).join(" ");
  const settings = { SHELL: "/bin/sh", TERM: "xterm", NO_COLOR: "", XDG_DATA_HOME: join(home, "data"), ...env };
  return startProcess(t, "script", ["-qefc", `exec ${command}`, "/dev/null"], { cwd: home, env: settings });
}

/** Has a `--json` player make a legal move at each turn, until the game ends or reaches step `upTo`. */
export async function playOn(kalah, random, upTo = Infinity) {
  const { you } = await printed(kalah, "joined");
  for (let played = -1; ;) {
    const isDone = ({ result, step }) => result || step >= upTo;
    const isMine = ({ status, players, turn, step }) =>
      status === "playing" && players[turn].id === you && step > played;
    const state = await reaches(kalah, (now) => isDone(now) || isMine(now));
    if (isDone(state)) return state;
    kalah.type(`${random.pick(state.legal)}${state.rules.game === "lily" ? random.pick(["f", " back"]) : ""}`);
    played = state.step;
  }
}
