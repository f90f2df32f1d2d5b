import { QrCode } from '../components/qr-code';
import { useConnection } from '../net/hooks';
import { href } from '../router';
import { classText } from '../wording/class';

const text = classText.invitation;
const loopback = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** The page's address for pupils' devices, or undefined if it can only be reached from the server's own computer. */
export function usePupilAddress(): string | undefined {
  const { welcome } = useConnection();
  const candidates = [...(welcome?.urls ?? []), location.origin + location.pathname];
  return candidates.find((url) => !loopback.test(new URL(url).hostname))?.replace(/\/$/, '');
}

export const joinLink = (address: string, code: string) => `${address}/${href('class', code)}`;

/** How to join: the address, the code and the QR code. */
export function Invitation({ code, compact }: { code: string | null; compact?: boolean }) {
  const address = usePupilAddress();
  if (code === null) return compact ? null : <p class="invitation-note">{text.locked}</p>;
  return (
    <div class={compact ? 'invitation compact' : 'invitation'}>
      <div class="invitation-words">
        {address && <p class="muted">{text.goTo}</p>}
        {address && <p class="invitation-address">{address.replace(/^http:\/\//, '')}</p>}
        {!address && !compact && (
          <p class="invitation-note" role="alert">
            <b>{text.noAddress}</b> {text.noAddressFix}
          </p>
        )}
        {address && <p class="muted">{text.type}</p>}
        <p class="invitation-code">{code}</p>
      </div>
      {address && (
        <div class="invitation-qr">
          <p class="muted">{text.scan}</p>
          <QrCode text={joinLink(address, code)} label={text.qr} />
        </div>
      )}
    </div>
  );
}
