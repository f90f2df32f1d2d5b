import './game.css';
import './cards.css';
import './phone.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { AlertsOffer } from '../alerts/controls';
import { useTableAlerts, waitsForAbsentFriend } from '../alerts/table';
import type { Chain } from '../board/board';
import { Pending } from '../components/problem';
import { RulesAtHand } from '../components/rules-at-hand';
import { lineFrom } from '../free-board/line';
import { useFreeBoard } from '../free-board/use-free-board';
import { games } from '../games';
import { alertsText, gameText as text } from '../generated/words';
import { useObserved } from '../observable';
import { ReviewCaption, ReviewPanel } from '../review';
import { bestAt, useReview } from '../review/use-review';
import { href, useTitle } from '../router';
import { narrowScreen } from '../settings';
import { useSingleTap } from '../use-guard';
import { useKept } from '../use-kept';
import { Actions, Phrases } from './actions';
import { type Commands, useCommands } from './commands';
import { isMyTurn } from './commentary';
import { type Names, namesOf, shortened, verdictOf } from './describe';
import { useHistory } from './history';
import { InviteCard } from './invite';
import { Links } from './links';
import { MoveList } from './move-list';
import { Prompts } from './prompts';
import { ResultCard } from './result-card';
import { Table } from './table';
import { type Mode, type Room, useRoom } from './use-room';

interface Shared {
  /** Whether to offer the review and the free board for a finished game. A class's screens say what the teacher allows. */
  review?: boolean;
  /** Shown at the top of the side panel. */
  children?: ComponentChildren;
}

function tabTitle(room: Room): string {
  if (isMyTurn(room) && room.mySeats.length === 1) return text.yourTurnTab;
  const names = namesOf(room.state);
  return room.state.status === 'waiting' ? text.waiting : text.versus({ south: names.south, north: names.north });
}

interface OutcomeProps {
  room: Room;
  commands: Commands;
  names: Names;
  /** Whether the card takes the commentary's place. */
  docked: boolean;
  prompts: ComponentChildren;
  onReview?: () => void;
}

function Outcome({ room, commands, names, docked, prompts, onReview }: OutcomeProps) {
  const { state, mySeats } = room;
  const verdict = verdictOf(state);
  // Rematch goes once it is offered, and the next button takes its place.
  const rematch = useSingleTap(() => commands.offer('rematch'));
  if (!verdict) return null;
  const mayRematch = mySeats.length > 0 && state.players.south && state.players.north && !state.class && !state.offer;
  const why = docked && state.last ? games[state.rules.game].describeEnd?.(state.last) : undefined;
  return (
    <ResultCard
      game={state.game}
      result={verdict}
      board={state.board}
      names={names}
      why={why}
      prompts={docked && prompts}
      resting={rematch.resting}
    >
      {mayRematch && (
        <button type="button" class="primary" aria-disabled={rematch.resting} onClick={rematch.tap}>
          {text.rematch}
        </button>
      )}
      {onReview && state.moves !== '' && (
        <button type="button" aria-disabled={rematch.resting} onClick={() => rematch.resting || onReview()}>
          {text.review}
        </button>
      )}
    </ResultCard>
  );
}

/** Shows, before the board, why a present or former player is only watching, and the invite while a seat is free. */
function Preface({ room }: { room: Room }) {
  const { state, joined, replaced } = room;
  const watchingOwn = joined.seated && !state.class;
  const invite = state.status === 'waiting' && joined.invite;
  if (!replaced && !watchingOwn && !invite) return null;
  return (
    <div class="preface stack">
      {replaced && (
        <p class="card seat-note" role="status">
          {text.replaced} {text.stillWatch}
        </p>
      )}
      {watchingOwn && (
        <div class="card seat-note">
          <p>{text.watchingOwn}</p>
          <a class="button primary" href={href('play', state.room)}>
            {text.toMySeat}
          </a>
        </div>
      )}
      {invite && <InviteCard room={room} invite={invite} />}
    </div>
  );
}

function Game({ room, review: allowed, children }: Shared & { room: Room }) {
  const mayReview = allowed ?? true;
  const { state, joined, mySeats } = room;
  const commands = useCommands(state);
  const [flipped, setFlipped] = useKept(`flipped-${state.room}`, false);
  const [reviewed, setReviewed] = useKept(`reviewed-${state.room}`, '');
  const reviewing = mayReview && reviewed === state.game;
  const review = useReview(reviewing ? state.game : null);
  const history = useHistory(state, reviewing);
  const waiting = state.status === 'waiting';
  const seated = mySeats.length > 0;
  useTitle(tabTitle(room));

  useTableAlerts(room);

  const inClass = Boolean(state.class);
  const freeBoard = useFreeBoard(state.game, { allowed: state.result !== null && (allowed ?? !inClass), inClass });
  const line = lineFrom(state.rules, state.start, history.turns.flat(), history.at);
  const mine = mySeats.length === 1 ? mySeats[0] : undefined;
  const reviewShared = { review, sheet: history, at: history.sought, onGo: history.go, mine };

  // The result waits for the chain that brings it about.
  const [chain, setChain] = useState<Chain | null>(null);
  const resultWaits = chain !== null && state.result?.reason === 'stones' && history.live && !reviewing;
  const status = resultWaits ? 'playing' : state.status;

  // On a narrow screen the side panel is out of sight, so what needs an answer, and the result, go beside the board.
  const narrow = useObserved(narrowScreen);
  const resultIsDocked = narrow && state.result !== null && !resultWaits && history.live && !reviewing;
  const names = narrow ? shortened(namesOf(state)) : namesOf(state);
  const prompts = <Prompts room={room} commands={commands} names={names} />;
  const outcome = !resultWaits && (
    <Outcome
      room={room}
      commands={commands}
      names={names}
      docked={resultIsDocked}
      prompts={prompts}
      onReview={mayReview && !reviewing ? () => setReviewed(state.game) : undefined}
    />
  );
  // A waiting room's invite comes before its board, so there the prompts stay with the buttons that cause them.
  const promptsAreDocked = narrow && !waiting;

  if (freeBoard.inPlace) return freeBoard.inPlace;
  return (
    <div
      class={`game is-${status}${reviewing ? ' is-reviewing' : ''}${resultIsDocked && state.offer ? ' has-offer' : ''}`}
    >
      <Preface room={room} />
      <Table
        room={room}
        history={history}
        commands={commands}
        flipped={flipped}
        chain={chain}
        onChain={setChain}
        hint={bestAt(review, history.at)}
        caption={
          reviewing &&
          history.at === history.sought && <ReviewCaption {...reviewShared} line={line} onTry={freeBoard.open} />
        }
        docked={resultIsDocked ? outcome : promptsAreDocked && prompts}
      />
      <div class="side">
        {children}
        {!promptsAreDocked && prompts}
        {waiting && state.listed && !seated && !joined.seated && (
          <a class="button primary" href={href('join', state.room)}>
            {text.sit}
          </a>
        )}
        {!reviewing && !resultIsDocked && outcome}
        {state.result && waitsForAbsentFriend(room) && <AlertsOffer label={alertsText.whenTheyPlay} />}
        {!waiting && (
          <MoveList
            turns={history.turns}
            at={history.sought}
            ahead={reviewing}
            onGo={history.go}
            onFlip={() => setFlipped(!flipped)}
          />
        )}
        {freeBoard.open && state.moves !== '' && !resultWaits && (
          <button type="button" onClick={() => freeBoard.open?.({ line, side: mine })}>
            {text.freeBoard}
          </button>
        )}
        {reviewing && <ReviewPanel {...reviewShared} />}
        {reviewing && outcome}
        <Actions room={room} commands={commands} />
        <div>
          {mySeats.length === 1 && !waiting && <Phrases commands={commands} />}
          {!state.class && (seated || !waiting) && <Links room={room} />}
        </div>
        <RulesAtHand
          rules={state.rules}
          start={state.start}
          clock={state.clock}
          lessons={!state.class && !state.clock}
        />
        {state.spectators > 0 && <p class="muted hint">{text.watching({ count: state.spectators })}</p>}
      </div>
    </div>
  );
}

function FollowedGame({ code, mode, ...shared }: Shared & { code: string; mode: Mode }) {
  const { room, error } = useRoom(code, mode);
  return room ? <Game room={room} {...shared} /> : <Pending error={error} />;
}

/** A room, as its player or a spectator sees it. In `play` mode someone without a seat there watches. */
export function GameScreen({ room, ...rest }: Shared & { room: string; mode: Mode }) {
  return <FollowedGame key={`${room} ${rest.mode}`} code={room} {...rest} />;
}
