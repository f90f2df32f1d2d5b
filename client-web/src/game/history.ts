import { useState } from 'preact/hooks';
import { useJson } from '../net/hooks';
import { gamePath } from '../net/http';
import type { Frame, GameRecord, RoomState } from '../protocol';
import { gameText } from '../wording/game';
import { describeMove, type Names } from './describe';
import { swapWord, turnsOf, turnsOfRecord } from './notation';

export const framesPath = (game: string): string => `${gamePath(game)}?frames=1`;

export const isBeforeSwap = (at: number, turns: string[][]): boolean => turns.flat().indexOf(swapWord) >= at;

/** Who sat where once `at` moves had been made, given who sits where now. */
export function namesAt(at: number, turns: string[][], names: Names): Names {
  return isBeforeSwap(at, turns) ? { south: names.north, north: names.south } : names;
}

export function captionAt(at: number, turns: string[][], frame: Frame, names: Names): string {
  if (turns.flat()[at - 1] === swapWord) return gameText.swapped(names.south);
  return frame.last ? describeMove(frame.last, namesAt(at, turns, names)) : '';
}

export interface History {
  turns: string[][];
  total: number;
  /** How many moves `frame` comes after. */
  at: number;
  /** The move that was asked for. Until its frame has been fetched, `frame` and `at` stay at the latest. */
  sought: number;
  frame: Frame;
  live: boolean;
  go: (at: number) => void;
  error?: string;
}

/** A record that was fetched before a takeback may hold other moves than the game now does. */
function frameAt(at: number, turns: string[][], record: GameRecord): Frame | undefined {
  const opening = (all: string[][]) => all.flat().slice(0, at).join();
  return opening(turnsOfRecord(record.moves)) === opening(turns) ? record.frames[at] : undefined;
}

/** Looks back through a game while it goes on. The server supplies the earlier boards. */
export function useHistory(state: RoomState): History {
  const [wanted, setWanted] = useState<{ game: string; at: number } | null>(null);
  const turns = turnsOf(state.moves);
  const total = turns.flat().length;
  const back = wanted?.game === state.game && wanted.at < total ? wanted.at : null;
  if (wanted && back === null) setWanted(null);
  const { data, error } = useJson<GameRecord>(back === null ? null : framesPath(state.game), state.step);
  const sought = back ?? total;
  const frame = data && frameAt(sought, turns, data);
  return {
    turns,
    total,
    at: frame ? sought : total,
    sought,
    frame: frame ?? state,
    live: back === null,
    go: (at) => setWanted({ game: state.game, at }),
    error,
  };
}
