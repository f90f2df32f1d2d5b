import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { SmallBoard } from '../board/small-board';
import { rulesSummary } from '../components/rules-form';
import { namesOf, resultHeadline } from '../game/describe';
import { useJson, useTicks } from '../net/hooks';
import type { HistoryEntry, RoomState } from '../protocol';
import { href } from '../router';
import { gameText } from '../wording/game';
import { startText as text } from '../wording/start';

const refreshMs = 4000;
const pageSize = 12;

type Paged<Key extends string, Item> = Record<Key, Item[]> & { next: string | null };

function usePage<Key extends string, Item>(path: string, after: string | undefined) {
  const query = `?limit=${pageSize}${after === undefined ? '' : `&after=${encodeURIComponent(after)}`}`;
  return useJson<Paged<Key, Item>>(path + query, useTicks(refreshMs)).data;
}

/** A button that gives way to the next page. */
function More({ children }: { children: ComponentChildren }) {
  const [shown, setShown] = useState(false);
  if (shown) return <>{children}</>;
  return (
    <button type="button" class="quiet" onClick={() => setShown(true)}>
      {text.more}
    </button>
  );
}

function Shelf({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h2>{title}</h2>
      <div class="shelf">{children}</div>
    </section>
  );
}

function MyGame({ entry }: { entry: HistoryEntry }) {
  const { players, status, result, turn, stores } = entry;
  const names = { south: players.south ?? gameText.freeSeat, north: players.north ?? gameText.freeSeat };
  const myTurn = status === 'playing' && turn === entry.seat;
  const standing = () => {
    if (result) return resultHeadline(result, names);
    if (status === 'waiting' || !turn) return gameText.waiting;
    return myTurn ? gameText.yourTurn : gameText.turnOf(names[turn]);
  };
  return (
    <a class="card tile" href={result ? href('replay', entry.game) : href('play', entry.room)}>
      <b>{gameText.versus(names.south, names.north)}</b>
      <span class={myTurn ? 'flag' : undefined}>
        {standing()}
        {status !== 'waiting' && ` · ${stores.south}–${stores.north}`}
      </span>
      <span class="muted hint">
        {rulesSummary(entry.rules)} · {new Date(entry.date).toLocaleDateString()}
      </span>
    </a>
  );
}

export function MyGames({ after }: { after?: string }) {
  const page = usePage<'games', HistoryEntry>('/api/history', after);
  if (!page?.games.length) return null;
  const tiles = (
    <>
      {page.games.map((entry) => (
        <MyGame key={entry.game} entry={entry} />
      ))}
      {page.next !== null && (
        <More>
          <MyGames after={page.next} />
        </More>
      )}
    </>
  );
  return after === undefined ? <Shelf title={text.mine}>{tiles}</Shelf> : tiles;
}

function ListedGame({ state }: { state: RoomState }) {
  const names = namesOf(state);
  const waiting = state.status === 'waiting';
  const seated = state.players.south ?? state.players.north;
  const seeking = seated ? text.waitsForOpponent(seated.name) : text.waitsForPlayers;
  return (
    <a class="card tile" href={href(waiting ? 'join' : 'play', state.room)}>
      <SmallBoard board={state.board} turn={waiting ? null : state.turn} />
      <b>{waiting ? seeking : gameText.versus(names.south, names.north)}</b>
      <span class="muted hint">{rulesSummary(state.rules, state.clock)}</span>
      <span class="flag">{waiting ? text.join : text.watch}</span>
    </a>
  );
}

export function Lobby({ after }: { after?: string }) {
  const page = usePage<'rooms', RoomState>('/api/lobby', after);
  if (!page?.rooms.length) return null;
  const tiles = (
    <>
      {page.rooms.map((state) => (
        <ListedGame key={state.room} state={state} />
      ))}
      {page.next !== null && (
        <More>
          <Lobby after={page.next} />
        </More>
      )}
    </>
  );
  return after === undefined ? <Shelf title={text.lobby}>{tiles}</Shelf> : tiles;
}
