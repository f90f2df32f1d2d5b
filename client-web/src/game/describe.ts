import type { Game } from '../games/game';
import type { LastMove, Outcome, StateMessage } from '../generated/protocol';
import { gameText, resultText } from '../generated/words';
import { type BySeat, opponent, seats } from '../seats';
import { nameInParts, shownName } from '../wording/names';

export type Names = BySeat<string>;
type Stores = BySeat<{ store: number }>;

export function namesIn({ players: { south, north } }: { players: BySeat<string | null | undefined> }): Names {
  return { south: shownName(south ?? gameText.freeSeat), north: shownName(north ?? gameText.freeSeat) };
}

export function namesOf({ players: { south, north } }: { players: BySeat<{ name: string } | null> }): Names {
  return namesIn({ players: { south: south?.name, north: north?.name } });
}

const longestOnPhone = 12;

/** Cuts long names short, for a sentence that must fit a phone. */
export function shortened(names: Names): Names {
  const cut = (shown: string) => {
    const { name } = nameInParts(shown);
    const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
    return letters.length > longestOnPhone ? `${letters.slice(0, longestOnPhone - 2).join('')}…` : name;
  };
  return { south: cut(names.south), north: cut(names.north) };
}

/** Says what was sown, what was taken, and why. */
export function describeMove(game: Game, last: LastMove, names: Names): string {
  const gains = seats.map((seat) => ({ name: names[seat], count: last.swept?.[seat] ?? 0 }));
  const [first, second] = gains.filter(({ count }) => count > 0);
  const sweep = first && game.describeSweep(first, second);
  return [...game.describe(last, names), game.describeEnd?.(last), sweep].filter(Boolean).join(' ');
}

function theCount(board: Stores): string {
  const most = Math.max(board.south.store, board.north.store);
  const least = Math.min(board.south.store, board.north.store);
  if (most === least) return resultText.level({ each: most });
  const overHalf = (most - least) / 2;
  return Number.isInteger(overHalf)
    ? resultText.count({ overHalf, most, least })
    : resultText.plainCount({ most, least });
}

/** An outcome that the teacher decided without a winner is either a draw or nothing. This says which. */
export type Verdict = Outcome & { drawnByTeacher?: boolean };

/** A class's room holds one game, so it has a score only if that game counts. */
export function verdictOf({ result, score }: Pick<StateMessage, 'result' | 'score'>): Verdict | null {
  return result && { ...result, drawnByTeacher: score !== undefined };
}

export function resultHeadline({ winner, reason, drawnByTeacher }: Verdict, names: Names): string {
  if (winner) return resultText.wins({ name: names[winner] });
  if (reason === 'teacher' && !drawnByTeacher) return resultText.noWinner;
  return reason === 'aborted' ? resultText.noResult : resultText.draw;
}

export function resultDetail({ winner, reason }: Outcome, board: Stores, names: Names): string {
  if (reason === 'stones') return theCount(board);
  const why = resultText.reasons[reason];
  return typeof why === 'string' ? why : why({ loser: winner ? names[opponent(winner)] : '' });
}

/** For a list. It gives the stores only if they decided the game. */
export function resultInBrief(result: Outcome, { south, north }: BySeat<number>, names: Names): string {
  const detail = resultDetail(result, { south: { store: south }, north: { store: north } }, names);
  const count = resultText.plainCount({ most: Math.max(south, north), least: Math.min(south, north) });
  return `${resultHeadline(result, names)} · ${result.reason === 'stones' ? count : detail}`;
}

export function describeResult(result: Verdict, board: Stores, names: Names): string {
  return `${resultHeadline(result, names)}. ${resultDetail(result, board, names)}.`;
}
