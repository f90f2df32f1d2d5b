import { useEffect, useState } from 'preact/hooks';
import { SmallBoard } from '../board/small-board';
import { Field, Form } from '../components/field';
import { Page } from '../components/page';
import { Pending, Problem } from '../components/problem';
import { RulesAtHand } from '../components/rules-at-hand';
import { games } from '../games';
import type { FoundRoom } from '../generated/protocol';
import { commonText, joinText as text, namesText } from '../generated/words';
import { connection } from '../net/connection';
import { useAction, useLifetime } from '../net/hooks';
import { savedName } from '../net/identity';
import { hasCode } from '../net/request-error';
import { href, redirect } from '../router';
import { shownName } from '../wording/names';

function SeatForm({ code, found }: { code: string; found: FoundRoom }) {
  const { state, seated, room } = found;
  const [name, setName] = useState(seated ? '' : savedName());
  const [isNewcomer, setIsNewcomer] = useState(!seated);
  const { run, busy, error } = useAction();
  const signal = useLifetime();
  const inviter = state.status === 'waiting' ? (state.players.south ?? state.players.north) : null;
  const take = async () => {
    if (!isNewcomer) await connection.becomeSomeoneNew();
    setIsNewcomer(true);
    await connection.rename(name);
    await connection.request(found.kind === 'invite' ? { type: 'join', code } : { type: 'sit', room }, { signal });
    redirect('play', room);
  };
  return (
    <Page title={seated ? text.own : inviter ? text.invitedBy({ name: shownName(inviter.name) }) : text.invited}>
      <Form class="card stack" onSubmit={() => busy || run(take)}>
        <SmallBoard game={games[state.rules.game]} board={state.board} />
        <RulesAtHand rules={state.rules} start={state.start} clock={state.clock} lessons />
        {seated && <p>{text.ownHelp}</p>}
        <Field
          label={commonText.yourName}
          autocapitalize="words"
          value={name}
          onChange={setName}
          placeholder={namesText.guest}
        />
        <Problem error={error} />
        <button class="primary" aria-disabled={busy}>
          {seated ? text.takeOther : text.join}
        </button>
        <a class="button quiet" href={href(isNewcomer ? 'watch' : 'play', room)}>
          {isNewcomer ? text.watch : text.backToMine}
        </a>
      </Form>
    </Page>
  );
}

/** Says why a link gives no seat, and offers to watch `room` if there is anything to see. */
function NoSeat({ words, room }: { words: { title: string; help: string }; room?: string }) {
  return (
    <Page title={words.title}>
      <div class="card stack">
        <p>{words.help}</p>
        <a class="button primary" href={room ? href('watch', room) : href()}>
          {room ? text.watch : commonText.home}
        </a>
      </div>
    </Page>
  );
}

/** Opening the page only looks the code up, so a link preview or a curious click takes no seat. */
export function JoinPage({ code }: { code: string }) {
  const [found, setFound] = useState<FoundRoom | null>(null);
  const { run, error } = useAction();
  useEffect(() => {
    run(async () => {
      const reply = await connection.request({ type: 'lookup', code });
      if (reply.kind === 'class') redirect('class', code);
      else if (reply.seated && (reply.kind === 'room' || reply.state.status !== 'waiting'))
        redirect('play', reply.room);
      else if ((reply.kind === 'room' || reply.replaced) && !reply.open) redirect('watch', reply.room);
      else setFound(reply);
    });
  }, [code, run]);

  if (!found) {
    return (
      <Page title={text.title}>
        <Pending error={error} />
      </Page>
    );
  }
  if (found.open || found.seated) return <SeatForm code={code} found={found} />;
  const { result } = found.state;
  if (result?.reason === 'aborted') return <NoSeat words={text.calledOff} />;
  return <NoSeat words={result ? text.over : text.full} room={found.room} />;
}

export function SeatPage({ room, secret }: { room: string; secret: string }) {
  const [outdated, setOutdated] = useState(false);
  const { run, error } = useAction();
  useEffect(() => {
    run(async () => {
      try {
        redirect('play', (await connection.request({ type: 'seat_open', room, secret })).room);
      } catch (refusal) {
        if (!hasCode(refusal, 'not_found')) throw refusal;
        // The server refuses an outdated link as it does a wrong code, so the room is asked which this is.
        const found = await connection.request({ type: 'lookup', code: room });
        if (found.kind !== 'class' && found.replaced) redirect('watch', found.room);
        else setOutdated(true);
      }
    });
  }, [room, secret, run]);
  if (outdated) return <NoSeat words={text.outdatedSeatLink} room={room} />;
  return (
    <Page title={text.openingSeat}>
      <Pending error={error} />
    </Page>
  );
}
