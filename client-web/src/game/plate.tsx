import './plate.css';
import type { ComponentChildren } from 'preact';
import type { Chain } from '../board/board';
import type { Game } from '../games/game';
import type { Frame, Seat } from '../generated/protocol';
import { boardText, gameText as text } from '../generated/words';
import { useObserved } from '../observable';
import { narrowScreen } from '../settings';
import { nameInParts } from '../wording/names';

interface Props {
  game: Game;
  seat: Seat;
  name: string;
  frame: Frame;
  chain: Chain | null;
  toMove: boolean;
  /** Short facts that follow the name. */
  notes?: (string | false | undefined)[];
  says?: string;
  children?: ComponentChildren;
}

/** A player's name and score, beside their side of the board. */
export function Plate({ game, seat, name, frame, chain, toMove, notes = [], says, children }: Props) {
  const count = chain ? chain[seat] : frame.board[seat].store;
  const shown = useObserved(narrowScreen) ? nameInParts(name) : { name };
  return (
    <div class={`plate${toMove ? ' to-move' : ''}${says ? ' speaking' : ''}`} data-seat={seat}>
      <span class="tally" role="img" aria-label={boardText.store({ name, count })}>
        {count}
      </span>
      <span class="who">
        <bdi>{shown.name}</bdi>
        {game.stonesHaveOwners && <span class={`holding of-${seat}`} role="img" aria-label={boardText.pieces[seat]} />}
        <span class="muted hint">{[shown.level, ...notes, toMove && text.toMove].filter(Boolean).join(' · ')}</span>
      </span>
      {says && <span class="bubble">{says}</span>}
      {children}
    </div>
  );
}
