import { useState } from 'preact/hooks';
import { CopyLink } from '../components/copy-link';
import { Dialog } from '../components/dialog';
import { Problem } from '../components/problem';
import { QrCode } from '../components/qr-code';
import { connection } from '../net/connection';
import { useAction } from '../net/hooks';
import { linksStayOnThisComputer, shareLink } from '../net/links';
import { seats } from '../protocol';
import { commonText } from '../wording/common';
import { inviteText as text } from '../wording/game';
import type { Room } from './use-room';

function Invitation({ invite }: { invite: string }) {
  const link = shareLink('join', invite);
  return (
    <>
      <CopyLink primary label={text.link} link={link} />
      <div class="scan">
        <QrCode text={link} label={text.qr} />
        <p class="code">{invite}</p>
        <p class="muted hint">{text.orCode}</p>
      </div>
      <p class="muted hint">{linksStayOnThisComputer() ? text.localOnly : text.lasts}</p>
    </>
  );
}

export function InviteCard({ room, invite }: { room: Room; invite: string }) {
  return (
    <div class="card stack invite">
      <h2>{room.mySeats.length > 0 ? text.title : text.titleForTwo}</h2>
      <Invitation invite={invite} />
      <CopyLink label={text.watchLink} link={shareLink('watch', room.state.room)} />
    </div>
  );
}

/** The spectators' link, and the ways to move a seat to another device. */
export function Links({ room: { state, joined, mySeats } }: { room: Room }) {
  const [made, setMade] = useState<{ secret?: string; invite?: string } | null>(null);
  const { run, error } = useAction();
  const make = (type: string) => run(async () => setMade(await connection.request({ type, room: state.room })));
  const absent = seats.map((seat) => state.players[seat]).find((player) => player?.connected === false && !player.bot);
  const seatLink = made?.secret && shareLink('seat', state.room, made.secret);
  return (
    <details>
      <summary>{text.share}</summary>
      <div class="stack">
        {state.status !== 'waiting' && <CopyLink label={text.watchLink} link={shareLink('watch', state.room)} />}
        {mySeats.length > 0 && (
          <button type="button" onClick={() => make('seat_link')}>
            {text.otherDevice}
          </button>
        )}
        {joined.host && absent && !state.result && (
          <>
            <p class="muted hint">{text.reinviteHelp(absent.name)}</p>
            <button type="button" onClick={() => make('reinvite')}>
              {text.reinvite}
            </button>
          </>
        )}
        <Problem error={error} />
      </div>
      {made && (
        <Dialog title={seatLink ? text.otherDevice : text.newInvite} onClose={() => setMade(null)}>
          {made.invite && <Invitation invite={made.invite} />}
          {seatLink && (
            <>
              <CopyLink primary label={text.seatLink} link={seatLink} />
              <div class="scan">
                <QrCode text={seatLink} label={text.seatQr} />
                <p>{text.seatLinkWarning}</p>
              </div>
            </>
          )}
          <button type="button" onClick={() => setMade(null)}>
            {commonText.close}
          </button>
        </Dialog>
      )}
    </details>
  );
}
