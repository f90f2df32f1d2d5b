import { useState } from 'preact/hooks';
import { Toggle } from '../../../components/choice';
import { ConfirmButton } from '../../../components/confirm-button';
import { Problem } from '../../../components/problem';
import { rulesSummary } from '../../../components/rules-form';
import { LineBoard } from '../../../free-board/line-board';
import { useLine } from '../../../free-board/use-line';
import { exampleText as text } from '../../../generated/later-words';
import type { Example, Seat, TeacherView } from '../../../generated/protocol';
import { opponent } from '../../../seats';
import { useTeaching } from '../teaching';
import { useShownLine } from './use-shown-line';

interface Props {
  view: TeacherView;
  example: Example;
  onUse: () => void;
  onEdit: () => void;
  onClose: () => void;
}

/** A saved example, to play through and to put to use. */
export function OpenExample({ view, example, onUse, onEdit, onClose }: Props) {
  const { line, change, isShown, setShown, error: showError } = useShownLine(view, example);
  const fetched = useLine(line);
  const [bottom, setBottom] = useState<Seat>('south');
  const { send, error } = useTeaching(view);
  const use = () => {
    onUse();
    // The choice appears at the top, under the button that starts the round.
    scrollTo(0, 0);
  };
  return (
    <>
      <div class="example-head">
        <h2>
          <bdi>{example.title}</bdi>
        </h2>
        <button onClick={onClose}>{text.all}</button>
      </div>
      <Toggle label={text.show} checked={isShown} onChange={setShown} />
      <Problem error={showError} />
      <LineBoard fetched={fetched} onChange={change} bottom={bottom} onFlip={() => setBottom(opponent(bottom))}>
        {view.tournament?.status === 'running' ? (
          <p class="muted">{text.tournamentRuns}</p>
        ) : (
          <button onClick={use}>{text.use}</button>
        )}
        <button onClick={onEdit}>{text.change}</button>
        <ConfirmButton
          class="danger"
          label={text.delete}
          question={text.deleteQuestion({ title: example.title })}
          onConfirm={() => send({ type: 'class_delete_example', example: example.id })}
        />
        <Problem error={error} />
        <p class="muted hint">{rulesSummary(example.rules, null, example.position)}</p>
      </LineBoard>
    </>
  );
}
