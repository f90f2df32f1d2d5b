import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { SmallBoard } from '../board/small-board';
import { rulesSummary } from '../components/rules-form';
import { namesIn, namesOf, resultInBrief } from '../game/describe';
import { games } from '../games';
import type { HistoryEntry, StateMessage } from '../generated/protocol';
import { gameText, startText as text } from '../generated/words';
import { useJson, useTicks } from '../net/hooks';
import { href } from '../router';
import type { Tables } from '../tables/your-tables';
import { format } from '../wording/groups';
import { shownName } from '../wording/names';

const refreshMs = 4000;
const pageSize = 8;

interface ShelfProps<Key extends string, Item> {
  title: string;
  path: string;
  /** The field of the reply that holds the list. */
  field: Key;
  tile: (item: Item) => ComponentChildren;
  shows?: (item: Item) => boolean;
  /** Where this page of the list starts. The first page has none. */
  after?: string;
}

/** A paged list from the server that keeps itself fresh, and takes no room while it is empty. */
function Shelf<Key extends string, Item>(props: ShelfProps<Key, Item>) {
  const { title, path, field, tile, shows = () => true, after } = props;
  const [extended, setExtended] = useState(false);
  const query = new URLSearchParams({ limit: String(pageSize), ...(after === undefined ? {} : { after }) }).toString();
  const address = `${path}${path.includes('?') ? '&' : '?'}${query}`;
  const page = useJson<Record<Key, Item[]> & { next: string | null }>(address, useTicks(refreshMs)).data;
  const items = page?.[field].filter(shows) ?? [];
  if (!page || (items.length === 0 && page.next === null)) return null;
  const tiles = (
    <>
      {items.map(tile)}
      {page.next !== null && extended && <Shelf {...props} after={page.next} />}
      {page.next !== null && !extended && (
        <button type="button" class="quiet" onClick={() => setExtended(true)}>
          {text.more}
        </button>
      )}
    </>
  );
  if (after !== undefined) return tiles;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <div class="shelf">{tiles}</div>
    </section>
  );
}

function MyGame({ entry }: { entry: HistoryEntry }) {
  const { status, result, turn, stores } = entry;
  const names = namesIn(entry);
  const standing = () => {
    if (result) return resultInBrief(result, stores, names);
    return status === 'waiting' || !turn ? gameText.waiting : gameText.turnOf({ name: names[turn] });
  };
  return (
    <a class="card tile" href={result ? href('replay', entry.game) : href('play', entry.room)}>
      <b>{gameText.versus({ south: names.south, north: names.north })}</b>
      <span>{standing()}</span>
      <span class="muted hint">
        {rulesSummary(entry.rules)} · {format.date(new Date(entry.date))}
      </span>
    </a>
  );
}

function ListedGame({ state }: { state: StateMessage }) {
  const names = namesOf(state);
  const waiting = state.status === 'waiting';
  const seated = state.players.south ?? state.players.north;
  const seeking = seated ? text.waitsForOpponent({ name: shownName(seated.name) }) : text.waitsForPlayers;
  return (
    <a class="card tile" href={href(waiting ? 'join' : 'play', state.room)}>
      <SmallBoard game={games[state.rules.game]} board={state.board} turn={waiting ? null : state.turn} />
      <b>{waiting ? seeking : gameText.versus({ south: names.south, north: names.north })}</b>
      <span class="muted hint">{rulesSummary(state.rules, state.clock, state.start)}</span>
      <span class="flag">{waiting ? text.join : text.watch}</span>
    </a>
  );
}

/** The history waits for the tables, so that a game is not shown in one place and then the other. */
export function GameLists({ tables: { all: tables, known } }: { tables: Tables }) {
  const mine = (entry: HistoryEntry) => <MyGame key={entry.game} entry={entry} />;
  const isNoTable = ({ game, result }: HistoryEntry) => result !== null || !tables.some((table) => table.game === game);
  const listed = (state: StateMessage) => <ListedGame key={state.room} state={state} />;
  return (
    <>
      {known && <Shelf title={text.mine} path="/api/history" field="games" tile={mine} shows={isNoTable} />}
      <Shelf title={text.live} path="/api/lobby?status=playing" field="rooms" tile={listed} />
      <Shelf title={text.seeking} path="/api/lobby?status=waiting&present=1" field="rooms" tile={listed} />
    </>
  );
}
