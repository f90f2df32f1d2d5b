import { useState } from 'preact/hooks';
import type { Chain } from '../board/board';
import { Pending } from '../components/problem';
import { useCommands } from './commands';
import { describeResult, verdictOf } from './describe';
import { useHistory } from './history';
import { MoveList } from './move-list';
import { Table } from './table';
import { type Room, useRoom } from './use-room';

function BoardAndMoves({ room }: { room: Room }) {
  const { state } = room;
  const [flipped, setFlipped] = useState(false);
  const [chain, setChain] = useState<Chain | null>(null);
  const history = useHistory(state, false);
  const verdict = verdictOf(state);
  return (
    <div class={`game is-${state.status}`}>
      <Table
        room={room}
        history={history}
        commands={useCommands(state)}
        flipped={flipped}
        chain={chain}
        onChain={setChain}
      />
      <div class="side">
        {verdict && !chain && <p class="card">{describeResult(verdict, state.board, history.names)}</p>}
        <MoveList turns={history.turns} at={history.sought} onGo={history.go} onFlip={() => setFlipped(!flipped)} />
      </div>
    </div>
  );
}

/** A room's board and moves, with no links and no way to a seat. */
export function WatchedGame({ code }: { code: string }) {
  const { room, error } = useRoom(code, 'watch');
  return room ? <BoardAndMoves room={room} /> : <Pending error={error} />;
}
