import './board.css';
import './themes.css';
import './pond.css';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { IconButton } from '../components/icon';
import type { Game } from '../games/game';
import type { Frame, Move, Seat } from '../generated/protocol';
import { boardText as text } from '../generated/words';
import { useKeys } from '../keys';
import { useObserved } from '../observable';
import { type BySeat, opponent } from '../seats';
import { settings, uprightPhone } from '../settings';
import type { Beat } from './beats';
import { countAt, pickedUp, storeId } from './counts';
import { crossings, layOut, middleOfRow, type Place, positioned, sized } from './layout';
import { Hollow, type Marks, Note, Numeral, placeLabel, type PlaceNote } from './place';
import { Stones } from './stones';
import { useBeats } from './use-beats';
import { useMoveInput } from './use-move-input';
import { WayChoice, WayHint } from './ways';

/** What each store holds so far, while a chain of sowings is being shown. */
export type Chain = BySeat<number>;

interface Props {
  game: Game;
  /** A frame that follows from the one before by its `last` move is shown stone by stone. */
  frame: Frame;
  /** The seat nearest the viewer. */
  bottom?: Seat;
  playable?: boolean;
  /** The stones stay lifted until a promise that this returns is settled. */
  onMove?: (move: Move) => unknown;
  hint?: Move | null;
  names?: BySeat<string>;
  /** By default, the board is upright on an upright phone. */
  upright?: boolean;
  /** The winner of a game that was played out, whose stones are then counted back into their pits. */
  countFor?: Seat | null;
  /** For a game that is going on: how long its chains of sowings may take to show. */
  chainsMs?: number;
  /** Follows a chain, and gets null after it, so that the screen around the board need not give its end away. */
  onChain?: (chain: Chain | null) => void;
  notes?: PlaceNote[];
  /** Lets any place be chosen, in place of playing. */
  picking?: { id: string; onPick: (id: string) => void };
}

/** In a chain, stones travel as fast as the hand does, or they would cut across the board behind it. */
const slowestTravelMs = 300;

/** Keeps `--unit` at the length in pixels of one of the layout's units. */
function useUnit(unitsWide: number): RefObject<HTMLDivElement> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = element.current;
    if (!board) return undefined;
    const observer = new ResizeObserver(() => board.style.setProperty('--unit', `${board.clientWidth / unitsWide}px`));
    observer.observe(board);
    return () => observer.disconnect();
  }, [unitsWide]);
  return element;
}

function SizedBoard({ rowLength, ...props }: Props & { rowLength: number }) {
  const { game, frame, bottom = 'south', playable, onMove, hint, names = text.seats, countFor = null } = props;
  const { chainsMs, onChain, notes, picking } = props;
  const onPhone = useObserved(uprightPhone);
  const upright = props.upright ?? onPhone;
  const { theme } = useObserved(settings);
  const layout = useMemo(() => layOut(game, rowLength, bottom, upright), [game, rowLength, bottom, upright]);
  const element = useUnit(layout.width);
  const { beat: playing, settled, callout, skippable, finish } = useBeats(game, frame, countFor, chainsMs);
  const south = countAt(playing.counts, storeId('south'));
  const north = countAt(playing.counts, storeId('north'));
  useLayoutEffect(() => onChain?.(skippable ? { south, north } : null), [onChain, skippable, south, north]);
  const move = (chosen: Move) => {
    finish();
    return onMove?.(chosen);
  };
  const input = useMoveInput(element, frame, layout.places, playable ? move : null);
  useKeys(element, ({ key }) => {
    if (key !== 'Escape' || !skippable) return false;
    finish();
    return true;
  });
  const click = (place: Place, event: MouseEvent) => {
    if (picking) picking.onPick(place.id);
    else if (!skippable) input.click(place, event);
    // The board is far from its real position, so a tap must not play. A double click that began the chain does nothing.
    else if (event.detail < 2) finish();
  };

  const counts = game.counts(frame.board);
  const beat: Beat = input.sent ? { counts: pickedUp(counts, input.sent.id), over: input.sent.id, ms: 0 } : playing;
  const hintId = hint && frame.turn && game.placeId(frame.turn, hint.pit);
  const hinted = layout.places.find((place) => place.id === hintId);
  const last = settled && frame.turn ? frame.last : null;
  const whyNot = input.refused && game.whyNot?.(frame.board, input.refused.seat, input.refused.number);
  const noteOn = (place: Place) => notes?.find(({ id }) => id === place.id);
  const marksOf = (place: Place): Marks => ({
    playable: input.canPlay(place) && !skippable,
    chosen: place === input.chosen || place.id === picking?.id,
    hinted: place === hinted,
    lit: beat.lit?.includes(place.id) ?? false,
    origin: last !== null && game.placeId(last.seat, last.pit) === place.id,
    taken: last !== null && game.taken(last).includes(place.id),
  });

  return (
    <div
      ref={element}
      class={`board ${game.look?.board ?? theme}${upright ? ' upright' : ''}`}
      style={{
        '--ratio': String(layout.width / layout.height),
        '--travel': beat.chain ? `${Math.round(Math.min(slowestTravelMs, 2 * beat.ms))}ms` : '',
        '--slab': String(layout.slab.width / layout.slab.height),
      }}
      role="group"
      aria-label={text.board}
      data-settled={settled && !input.sent}
    >
      <div class="slab" style={sized(layout, layout.slab)} />
      {theme === 'carton' &&
        crossings(layout).map((point, index) => <i key={index} class="cone" style={positioned(layout, point)} />)}
      {layout.places.map((place) => (
        <Hollow
          key={place.id}
          layout={layout}
          place={place}
          label={[placeLabel(place, counts, names), noteOn(place)?.spoken].filter(Boolean).join('. ')}
          marks={marksOf(place)}
          near={place.seat === bottom}
          pickable={picking !== undefined}
          onClick={(event) => click(place, event)}
        />
      ))}
      <div class="scenery" aria-hidden="true">
        <Stones layout={layout} beat={beat} />
        {layout.places.map((place) => (
          <Numeral
            key={place.id}
            layout={layout}
            place={place}
            counts={beat.counts}
            marks={marksOf(place)}
            surplus={beat.surplus === place.id}
          />
        ))}
        {layout.places.map((place) => {
          const note = settled && noteOn(place);
          return note && <Note key={place.id} layout={layout} place={place} note={note} upright={upright} />;
        })}
        {beat.surplus && countFor && (
          <b class="count-note" style={positioned(layout, middleOfRow(layout, opponent(countFor)))}>
            {text.count({ left: countAt(beat.counts, beat.surplus) })}
          </b>
        )}
        {hinted && hint?.way && !input.chosen && <WayHint layout={layout} pad={hinted} way={hint.way} />}
        {callout && (
          <b key={callout.id} class="callout">
            {callout.words()}
          </b>
        )}
      </div>
      {skippable && (
        <div class="skip-chain">
          <IconButton icon="latest" label={text.skip} onClick={finish} />
        </div>
      )}
      <div aria-live="assertive">
        {whyNot && input.refused && (
          <b
            key={input.refused.id}
            class="count-note why-not"
            style={positioned(layout, middleOfRow(layout, opponent(input.refused.seat)))}
          >
            {whyNot}
          </b>
        )}
      </div>
      {input.chosen && (
        <WayChoice
          layout={layout}
          pad={input.chosen}
          suggested={input.chosen === hinted ? hint?.way : undefined}
          onChoose={input.chooseWay}
        />
      )}
    </div>
  );
}

/** A board that is as wide as its parent allows, but no taller than the CSS length `--board-height`. */
export function Board(props: Props) {
  const rowLength = props.game.rowLength(props.frame.board);
  return <SizedBoard key={`${props.game.usualRules.game} ${rowLength}`} rowLength={rowLength} {...props} />;
}
