import { useState } from 'preact/hooks';
import { games } from '../games';
import { nameOf } from '../games/named';
import type { Rules, TimeControl } from '../generated/protocol';
import { rulesText as text } from '../generated/words';
import { takeLessonAndReturn } from '../learn/detour';
import { Dialog } from './dialog';
import { rulesSummary } from './rules-form';

interface Props {
  rules: Rules;
  start?: string;
  clock: TimeControl | null;
  /** Whether to offer the lesson, which leaves this page for a while. */
  lessons?: boolean;
}

function clockInBrief({ initial, increment }: TimeControl): string {
  const minutes = Math.round(initial / 6) / 10;
  return increment ? text.clockInBriefWithIncrement({ minutes, increment }) : text.clockInBrief({ minutes });
}

/** Names a game's rules, with a button that tells them in a few lines. */
export function RulesAtHand({ rules, start, clock, lessons }: Props) {
  const [open, setOpen] = useState(false);
  const lines = [...games[rules.game].rulesInBrief(rules), clock && clockInBrief(clock)];
  return (
    <div class="row">
      <span class="muted hint">{rulesSummary(rules, clock, start)}</span>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {text.howToPlay}
      </button>
      {open && (
        <Dialog closeButton title={text.howToPlayGame({ game: nameOf(rules) })} onClose={() => setOpen(false)}>
          <ol class="rules-in-brief" tabIndex={0}>
            {lines.map((line) => line && <li key={line}>{line}</li>)}
          </ol>
          {lessons && (
            <button type="button" onClick={() => takeLessonAndReturn(rules)}>
              {text.takeLesson}
            </button>
          )}
        </Dialog>
      )}
    </div>
  );
}
