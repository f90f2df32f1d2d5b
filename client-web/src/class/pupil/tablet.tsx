import { useState } from 'preact/hooks';
import { ConfirmButton } from '../../components/confirm-button';
import { Problem } from '../../components/problem';
import { connection } from '../../net/connection';
import { useAction } from '../../net/hooks';
import { redirect } from '../../router';
import { pupilText as text } from '../../wording/class';
import { Field, Form } from '../field';
import { knownClass } from '../memory';
import type { FoundClass, PupilView } from '../messages';

/** Signs everyone off this device, and asks who has it now. */
export async function handOn(id: string): Promise<void> {
  await connection.request({ type: 'class_release', class: id });
  const code = knownClass(id)?.code;
  redirect('class', ...(code ? [code] : []));
}

function AddFriend({ id }: { id: string }) {
  const [name, setName] = useState<string>();
  const { run, busy, error } = useAction();
  const add = () => connection.request({ type: 'class_join', code: id, name, another: true }, { resend: false });
  const begin = async () => {
    const found = await connection.request<FoundClass>({ type: 'lookup', code: id });
    if (found.friendly_names) await add();
    else setName('');
  };
  return (
    <>
      {name === undefined ? (
        <button disabled={busy} onClick={() => run(begin)}>
          {text.share}
        </button>
      ) : (
        <Form class="joined" onSubmit={() => run(add)}>
          <Field label={text.friendName} value={name} onChange={setName} required />
          <button class="primary" disabled={busy}>
            {text.add}
          </button>
        </Form>
      )}
      <Problem error={error} />
    </>
  );
}

/** Who uses this device. Offered only between games. */
export function TabletChoices({ view: { class: id, you } }: { view: PupilView }) {
  const { run, error } = useAction();
  const release = (pupil: number) => run(() => connection.request({ type: 'class_release', class: id, pupil }));
  return (
    <div class="tablet-choices">
      {you.length === 1 ? (
        <AddFriend id={id} />
      ) : (
        you.map(({ id: pupil, name }) => (
          <ConfirmButton
            key={pupil}
            label={text.leaves(name)}
            question={text.leavesQuestion(name)}
            onConfirm={() => release(pupil)}
          />
        ))
      )}
      <ConfirmButton label={text.handOn} question={text.handOnQuestion} onConfirm={() => run(() => handOn(id))} />
      <Problem error={error} />
    </div>
  );
}
