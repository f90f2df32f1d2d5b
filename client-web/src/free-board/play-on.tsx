import { SmallBoard } from '../board/small-board';
import { Choice, optionsOf } from '../components/choice';
import { rulesSummary } from '../components/rules-form';
import { games } from '../games';
import { freeBoardText as text } from '../generated/later-words';
import type { Seat } from '../generated/protocol';
import { NewGamePage } from '../pages/new-game';
import type { Line } from './line';

type Opponent = keyof typeof text.opponents;

interface Props {
  line: Line;
  side?: Seat;
  against: Opponent;
  onAgainst: (against: Opponent) => void;
}

/** Starts a real game from the line's start. Someone who came with no side of their own takes the one that is to move. */
export function PlayOn({ line: { rules, start }, side, against, onAgainst }: Props) {
  const game = games[rules.game];
  const { editing } = game;
  const sketch = editing && (editing.read(start) ?? editing.usualStart(rules));
  const turn = sketch?.turn ?? 'south';
  return (
    <NewGamePage against={against} from={{ title: text.playOnTitle, rules, position: start, turn, seat: side ?? turn }}>
      <div class="play-on">
        {sketch && <SmallBoard game={game} board={editing.board(sketch)} turn={turn} />}
        <p class="muted hint">{rulesSummary(rules, null, start)}</p>
      </div>
      <Choice legend={text.against} options={optionsOf(text.opponents)} value={against} onChange={onAgainst} />
    </NewGamePage>
  );
}
