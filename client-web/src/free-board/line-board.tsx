import './free-board.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Board, type Chain } from '../board/board';
import type { PlaceNote } from '../board/place';
import { Pending, Retry } from '../components/problem';
import { describeMove, describeResult } from '../game/describe';
import { MoveList } from '../game/move-list';
import { Plate } from '../game/plate';
import { games } from '../games';
import { freeBoardText as text } from '../generated/later-words';
import type { Seat } from '../generated/protocol';
import { boardText, gameText } from '../generated/words';
import { opponent } from '../seats';
import { backToFirst, type Line, withMove } from './line';
import type { FetchedLine, PlayedLine } from './use-line';

function Caption({ shown: { line, frame, result }, chain }: { shown: PlayedLine; chain: Chain | null }) {
  const names = boardText.seats;
  return (
    <p class="line-caption" aria-live="polite">
      {frame.last ? describeMove(games[line.rules.game], frame.last, names) : !result && text.playBothSides}{' '}
      {result && !chain && <b>{describeResult(result, frame.board, names)}</b>}
      {frame.turn && <span class="sr-only">{gameText.turnOf({ name: names[frame.turn] })}</span>}
    </p>
  );
}

interface Props {
  /** What `useLine` gives for the line. */
  fetched: FetchedLine;
  onChange: (line: Line) => void;
  /** The seat nearest the viewer. */
  bottom: Seat;
  onFlip: () => void;
  notes?: PlaceNote[];
  /** Shown under the board, where a phone has it in view. */
  tools?: ComponentChildren;
  /** Shown under the list of moves. */
  children?: ComponentChildren;
}

/** A board on which to play both sides, go back, and try another line. */
export function LineBoard({ fetched, onChange, bottom, onFlip, notes, tools, children }: Props) {
  const { shown, isCurrent, error, retry } = fetched;
  const [chain, setChain] = useState<Chain | null>(null);
  if (!shown) {
    return error ? (
      <div class="card stack dead-end">
        <Retry error={error} onRetry={retry} />
        {children}
      </div>
    ) : (
      <Pending />
    );
  }
  const { line, frame, turns } = shown;
  const game = games[line.rules.game];
  const plate = (seat: Seat) => (
    <Plate
      game={game}
      seat={seat}
      name={boardText.seats[seat]}
      frame={frame}
      chain={chain}
      toMove={frame.turn === seat}
    />
  );
  return (
    <div class="game is-over line-board">
      <div class="table">
        {plate(opponent(bottom))}
        <Board
          game={game}
          frame={frame}
          bottom={bottom}
          notes={notes}
          onChain={setChain}
          playable={isCurrent}
          onMove={(move) => onChange(withMove(line, move))}
        />
        {plate(bottom)}
        <div class="dock">
          {error ? <Retry error={error} onRetry={retry} /> : <Caption shown={shown} chain={chain} />}
          {tools}
        </div>
      </div>
      <div class="side">
        <MoveList turns={turns} at={line.at} onGo={(at) => onChange({ ...line, at })} onFlip={onFlip} />
        {line.first && (
          <button type="button" onClick={() => onChange(backToFirst(line))}>
            {text.backToFirst}
          </button>
        )}
        {children}
      </div>
    </div>
  );
}
