import type { ComponentChildren } from 'preact';
import { Board, type Chain } from '../board/board';
import { games } from '../games';
import type { Move, Seat } from '../generated/protocol';
import { gameText as text } from '../generated/words';
import { opponent } from '../seats';
import { ClockFace, timeForChains } from './clock';
import type { Commands } from './commands';
import { Commentary, isMyTurn } from './commentary';
import { type History, isBeforeSwap, namesAt } from './history';
import { Plate } from './plate';
import { useEvents } from './use-events';
import type { Room } from './use-room';

interface Props {
  room: Room;
  history: History;
  commands: Commands;
  flipped: boolean;
  chain: Chain | null;
  onChain: (chain: Chain | null) => void;
  hint?: Move | null;
  /** What to say of the board, in place of the usual commentary. */
  caption?: ComponentChildren;
  /** What takes the commentary's place, unless it is empty. */
  docked?: ComponentChildren;
}

/** The board between its two players. */
export function Table({ room, history, commands, flipped, chain, onChain, hint, caption, docked }: Props) {
  const { state, mySeats, sentAt } = room;
  const { events, bubble } = useEvents(room);
  const game = games[state.rules.game];
  const { frame, live } = history;
  const names = live ? history.names : namesAt(history.at, history);
  const beforeSwap = isBeforeSwap(history.at, history.turns);
  const home = mySeats[0] ?? 'south';
  const bottom = flipped ? opponent(home) : home;

  const plate = (seat: Seat) => {
    const seatNow = beforeSwap ? opponent(seat) : seat;
    // A class's room scores only its one game, which a pupil would take for their total.
    const points = state.class || (chain && state.result) ? undefined : state.score?.[seatNow];
    const stillSeated = names[seat] === history.names[seatNow];
    const notes = [
      mySeats.length === 1 && mySeats[0] === seatNow && text.you,
      state.players[seatNow]?.connected === false && text.away,
      points !== undefined && text.points({ points }),
    ];
    return (
      <Plate
        game={game}
        seat={seat}
        name={names[seat]}
        frame={frame}
        chain={chain}
        toMove={frame.turn === seat && (!live || state.status === 'playing')}
        notes={stillSeated ? notes : []}
        says={bubble?.by === seatNow ? bubble.words : undefined}
      >
        {state.clock && <ClockFace clock={state.clock} seat={seatNow} name={names[seat]} sentAt={sentAt} />}
      </Plate>
    );
  };

  return (
    <div class="table">
      {plate(opponent(bottom))}
      <Board
        game={game}
        frame={frame}
        bottom={bottom}
        names={names}
        hint={hint}
        playable={live && isMyTurn(room)}
        onMove={commands.move}
        chainsMs={live ? timeForChains(state.clock) : undefined}
        onChain={onChain}
        countFor={live && state.result?.reason === 'stones' ? state.result.winner : null}
      />
      {plate(bottom)}
      <div class="dock">
        {docked}
        <Commentary room={room} history={history} events={events} caption={caption} />
      </div>
    </div>
  );
}
