import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Board, type Chain } from '../board/board';
import { Page } from '../components/page';
import { Pending } from '../components/problem';
import { rulesSummary } from '../components/rules-form';
import { lineFrom } from '../free-board/line';
import { useFreeBoard } from '../free-board/use-free-board';
import { namesIn } from '../game/describe';
import { captionAt, framesPath, namesAt, placeInGame } from '../game/history';
import { MoveList } from '../game/move-list';
import { turnsOfRecord } from '../game/notation';
import { Plate } from '../game/plate';
import { ResultCard } from '../game/result-card';
import { games } from '../games';
import { reviewText } from '../generated/later-words';
import type { RecordResponse, Seat } from '../generated/protocol';
import { gameText } from '../generated/words';
import { useJson } from '../net/hooks';
import { opponent } from '../seats';
import { useKept } from '../use-kept';
import { format } from '../wording/groups';
import { shownName } from '../wording/names';
import { ReviewPanel } from '.';
import { ReviewCaption } from './review-caption';
import { useOwnSeat } from './use-own-seat';
import { bestAt, useReview } from './use-review';

interface Props {
  record: RecordResponse;
  /** Only a class's screens give this, to say whether the teacher allows review and the free board. */
  mayReview?: boolean;
  /** The viewer's seat, if they played. */
  mine?: Seat;
  /** Told how many moves the board comes after, whenever someone changes that. */
  onGo?: (at: number) => void;
  /** Shown at the top of the side panel. */
  aside?: (at: number) => ComponentChildren;
}

export function Replay({ record, mayReview, mine, onGo, aside }: Props) {
  const game = games[record.rules.game];
  const { game: id, result, frames = [] } = record;
  const [keptAt, keepAt] = useKept(`replay-at-${id}`, 0);
  const setAt = (next: number) => {
    keepAt(next);
    onGo?.(next);
  };
  // A takeback may have shortened the game since this place in it was kept.
  const at = Math.min(keptAt, frames.length - 1);
  const [bottom, setBottom] = useKept<Seat>(`replay-bottom-${id}`, mine ?? 'south');
  const allowed = result !== null && record.moves.length > 0 && mayReview !== false;
  const [wantsReview, setWantsReview] = useKept(`replay-reviewing-${id}`, false);
  const reviewing = allowed && wantsReview;
  const review = useReview(reviewing ? id : null);
  const freeBoard = useFreeBoard(id, { allowed, inClass: mayReview !== undefined });
  const [chain, setChain] = useState<Chain | null>(null);
  const turns = turnsOfRecord(record.moves);
  const names = namesIn(record);
  const frame = frames[at];
  const end = frames[frames.length - 1];
  if (!frame || !end) return null;
  if (freeBoard.inPlace) return freeBoard.inPlace;
  const sheet = { turns, names, recorded: record.moves };
  const line = lineFrom(record.rules, game.takesPosition ? record.start : '', turns.flat(), at);
  const reviewShared = { review, sheet, at, onGo: setAt, mine };
  const seated = namesAt(at, sheet);
  const earlierPlayers = [...new Set(record.moves.flatMap(({ by }) => by ?? []))];
  const plate = (seat: Seat) => (
    <Plate game={game} seat={seat} name={seated[seat]} frame={frame} chain={chain} toMove={frame.turn === seat} />
  );

  return (
    <div class={reviewing ? 'game is-over is-reviewing' : 'game is-over'}>
      <div class="table">
        {plate(opponent(bottom))}
        <Board game={game} frame={frame} bottom={bottom} names={seated} hint={bestAt(review, at)} onChain={setChain} />
        {plate(bottom)}
        <div class="dock">
          <div class="commentary">
            {reviewing ? (
              <ReviewCaption {...reviewShared} line={line} onTry={freeBoard.open} />
            ) : (
              <div aria-live="polite">
                <p class="status">{placeInGame(at, record.moves.length)}</p>
                <p>
                  {result && record.moves.length === 0 ? reviewText.nothingToReview : captionAt(game, at, sheet, frame)}
                </p>
              </div>
            )}
            {allowed && !reviewing && (
              <button type="button" class="primary" onClick={() => setWantsReview(true)}>
                {gameText.review}
              </button>
            )}
          </div>
        </div>
      </div>
      <div class="side">
        {aside?.(at)}
        <MoveList turns={turns} at={at} ahead={reviewing} onGo={setAt} onFlip={() => setBottom(opponent(bottom))} />
        {freeBoard.open && (
          <button type="button" onClick={() => freeBoard.open?.({ line, side: mine })}>
            {gameText.freeBoard}
          </button>
        )}
        {reviewing && <ReviewPanel {...reviewShared} />}
        {result && (
          <ResultCard
            game={id}
            result={{ ...result, drawnByTeacher: record.drawn_by_teacher }}
            board={end.board}
            names={names}
          />
        )}
        {earlierPlayers.length > 0 && (
          <p class="muted hint">
            {reviewText.earlierPlayers({ names: format.list(earlierPlayers.map(shownName), 'conjunction') })}
          </p>
        )}
        <p class="muted hint">{rulesSummary(record.rules, null, line.start)}</p>
      </div>
    </div>
  );
}

export function ReplayPage({ game }: { game: string }) {
  const { data, error } = useJson<RecordResponse>(framesPath(game));
  const mine = useOwnSeat(game);
  return (
    <Page wide bare title={gameText.replayTitle}>
      {data && mine !== undefined ? <Replay record={data} mine={mine ?? undefined} /> : <Pending error={error} />}
    </Page>
  );
}
