import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import './network.css';

/** Black on white in every theme, since some cameras read nothing else. `--qr-size` sets its width. */
export function QrCode({ value, label }: { value: string; label: string }): ReactElement {
  return (
    <QRCodeSVG className="qr-code" value={value} marginSize={3} role="img" aria-label={label} data-value={value} />
  );
}
