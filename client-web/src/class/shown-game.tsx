import { useState } from 'preact/hooks';
import { Board, type Chain } from '../board/board';
import { timeForChains } from '../game/clock';
import { describeMove, describeResult, type Names, type Verdict } from '../game/describe';
import { games } from '../games';
import { nameIfUnusual } from '../games/named';
import type { ClockReading, Frame, Rules, Seat } from '../generated/protocol';
import { gameText } from '../generated/words';

interface Props {
  state: Frame & { rules: Rules; clock?: ClockReading | null };
  verdict: Verdict | null;
  names: Names;
  bottom?: Seat;
}

/** A large board for someone who follows a game through the class, without being in its room. */
export function ShownGame({ state, verdict, names, bottom = 'south' }: Props) {
  const game = games[state.rules.game];
  const gameName = nameIfUnusual(state.rules);
  const [chain, setChain] = useState<Chain | null>(null);
  const name = (seat: Seat) => (
    <p class={`tile-player${state.turn === seat ? ' to-move' : ''}`}>
      <bdi>{names[seat]}</bdi>
    </p>
  );
  return (
    <div class="shown-game">
      {name(bottom === 'south' ? 'north' : 'south')}
      <Board
        game={game}
        frame={state}
        names={names}
        bottom={bottom}
        chainsMs={timeForChains(state.clock)}
        onChain={setChain}
      />
      {name(bottom)}
      <p class="shown-caption" role="status">
        {gameName && <span class="muted">{gameName} · </span>}
        {state.last && describeMove(game, state.last, names)}{' '}
        <b>
          {verdict
            ? !chain && describeResult(verdict, state.board, names)
            : state.turn && gameText.turnOf({ name: names[state.turn] })}
        </b>
      </p>
    </div>
  );
}
