import type { ComponentChildren, FunctionComponent } from 'preact';
import type { Beat, Script } from '../board/beats';
import type { Counts } from '../board/counts';
import type { Half } from '../board/layout';
import type { Board, LastMove, Rules, Seat } from '../generated/protocol';
import type { BySeat } from '../seats';

export interface RulesFormProps {
  value: Rules;
  onChange: (rules: Rules) => void;
  /** Leaves out what the position editor chooses, and the rules that need two players. */
  besideEditor?: boolean;
}

/** The stones that a player has gained. */
export interface Gain {
  name: string;
  count: number;
}

/** A position that is being set up. Only the server can say whether it may be played. */
export interface Sketch {
  rowLength: number;
  counts: Counts;
  turn: Seat;
}

/** How a game's positions are set up by hand. */
export interface Editing {
  /** The numbers of pits that a row may have. */
  rowLengths: number[];
  mostStones: number;
  /** The start under these rules, with rows of their own length unless another is given. */
  usualStart(rules: Rules, rowLength?: number): Sketch;
  /** Reads the notation as the server writes it, and gives null for any other text. */
  read(position: string): Sketch | null;
  write(sketch: Sketch): string;
  board(sketch: Sketch): Board;
}

/** The words for a game that a newcomer can choose by name. */
export interface Naming {
  name: string;
  /** One line about the game. */
  blurb: string;
  firstMoveHint: string;
}

/** A position to play from. With `move` the learner makes that move; without, they look for one that meets any `goal`. */
export interface Step {
  id: string;
  position: string;
  move?: string;
  goal?: string;
}

/** A lesson's words are in `later.json`, under `lessons` and its name. */
export interface Lesson {
  name: string;
  /** The house rules that it teaches. */
  houseRules?: object;
  steps: Step[];
}

/**
 * All that the page knows about one game. The rest of the page asks this, and never which game it has. The methods are
 * only given boards and moves of their own game, because the server sends those beside the `rules` that name it.
 */
export interface Game<GameBoard extends Board = Board, GameMove extends LastMove = LastMove> {
  words: Naming;
  /** Sets of house rules that people know as games of their own. */
  variants?: { words: Naming; houseRules: Partial<Rules> }[];
  lessons: Lesson[];
  /** The page at `/#/NAME`. */
  about?: { title: () => string; Page: FunctionComponent };

  usualRules: Rules;
  HouseRules?: FunctionComponent<RulesFormProps>;
  /** Short phrases for the house rules that are in force. A position of one's own overrides the number of stones. */
  summarise?(rules: Rules, ownStart: boolean): (string | false)[];
  /** All that a newcomer needs in order to play by these rules, a line for each. */
  rulesInBrief(rules: Rules): (string | false | undefined)[];
  /** How to lay out the stones on a real board. */
  layOutStones(rules: Rules): string;
  /** Whether a game can start from a typed position. */
  takesPosition: boolean;
  editing?: Editing;
  /** Whether each stone has a player's colour, wherever it lies. */
  stonesHaveOwners: boolean;

  /** The CSS classes of a board that has a look of its own, in place of the chosen theme. */
  look?: { board: string; smallBoard: string };
  /** How many pits or pads each side has. */
  rowLength(board: GameBoard): number;
  /** Lays out one seat's half of the board, as if that seat were nearest the viewer. */
  layOutHalf(rowLength: number, upright: boolean, seat: Seat): Half;
  /** The id of the place that a move by `seat` names as `pit`. */
  placeId(seat: Seat, pit: number): string;
  counts(board: GameBoard): Counts;
  /** What a small board draws in each cup of a seat's row. */
  smallRow(board: GameBoard, seat: Seat): ComponentChildren[];

  /** Says why a pit of the side to move is not among the legal moves. */
  whyNot?(board: GameBoard, seat: Seat, pit: number): string | undefined;
  /** Adds the beats in which a move's stones leave the hand. */
  sow(script: Script, last: GameMove): void;
  /** The ids of the places that a move's capture emptied. */
  taken(last: GameMove): string[];
  /** Sentences that say what was sown, what was taken, and why. */
  describe(last: GameMove, names: BySeat<string>): (string | false | undefined)[];
  /** Says why a move ended the game, if the board does not show it. */
  describeEnd?(last: GameMove): string | undefined;
  /** Says who gained what from the final sweep. It is given only those who gained something. */
  describeSweep(first: Gain, second?: Gain): string;
  /** The beats in which the winner's stones are counted out, if the game has that custom. */
  countOut?(board: GameBoard, winner: Seat, counts: Counts): Beat[];
}
