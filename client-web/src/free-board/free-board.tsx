import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Toggle } from '../components/choice';
import { Retry } from '../components/problem';
import { rulesSummary } from '../components/rules-form';
import { games } from '../games';
import { freeBoardText as text, valuesText } from '../generated/later-words';
import { opponent } from '../seats';
import { useKept } from '../use-kept';
import { LineBoard } from './line-board';
import type { Visit } from './link';
import { type PlayedLine, useLine } from './use-line';
import { notesOf, useValues, ValueList } from './values';

interface Props {
  visit: Visit;
  onChange: (visit: Visit) => void;
  /** The button that leads on from the board that is shown. */
  wayOn: (shown: PlayedLine) => ComponentChildren;
  /** More controls. They are given no board if the line could not be played. */
  more: (shown?: PlayedLine) => ComponentChildren;
}

/** A line's board, with each move's value on request. */
export function FreeBoard({ visit, onChange, wayOn, more }: Props) {
  const { line, side = 'south', flipped } = visit;
  const fetched = useLine(line);
  const { shown, isCurrent } = fetched;
  const [wantsValues, setWantsValues] = useKept('board-values', false);
  const values = useValues(wantsValues && isCurrent ? shown : undefined);
  const tools = shown && (
    <div class="row line-tools">
      <Retry error={values.error} onRetry={values.retry} />
      <Toggle label={valuesText.show} checked={wantsValues} onChange={setWantsValues} />
      {wayOn(shown)}
    </div>
  );
  return (
    <LineBoard
      fetched={fetched}
      onChange={(changed) => onChange({ ...visit, line: changed })}
      bottom={flipped ? opponent(side) : side}
      onFlip={() => onChange({ ...visit, flipped: !flipped })}
      notes={values.data && notesOf(games[line.rules.game], values.data)}
      tools={tools}
    >
      {wantsValues && shown?.frame.turn && <ValueList turn={shown.frame.turn} progress={values} />}
      {more(shown)}
      {shown && <p class="muted hint">{rulesSummary(shown.line.rules, null, shown.line.start)}</p>}
    </LineBoard>
  );
}

/** The free board inside a class's screen. It has no link, and nothing on it leads out of the class. */
export function BoardInPlace({ visit, onChange }: { visit: Visit; onChange: (visit: Visit | null) => void }) {
  // On a phone, the button that opened it may have been far below the board.
  useLayoutEffect(() => scrollTo(0, 0), []);
  const back = (
    <button type="button" class="primary" onClick={() => onChange(null)}>
      {text.backToGame}
    </button>
  );
  return <FreeBoard visit={visit} onChange={onChange} wayOn={() => back} more={(shown) => !shown && back} />;
}
