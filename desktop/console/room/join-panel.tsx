import { Button, Switch } from '@blueprintjs/core';
import { CellTowerIcon, LockIcon, MobilePhoneIcon, OfflineIcon, RefreshIcon, TickCircleIcon } from '@blueprintjs/icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '@shared/ui/data/use-action';
import { useConfirm } from '@shared/ui/kit/confirm';
import { useValue } from '@shared/ui/state/state';
import { QrCode } from '../network/qr-code';
import { joinLink, typedAddress, useNetwork } from '../network/use-network';
import { roomWifi, wifiQrText } from '../network/wifi';
import { WifiDialog } from '../network/wifi-dialog';
import { NetworkDialog } from './dialogs/framed-dialogs';
import { useDialog, useRoom } from './room-context';
import './join-panel.css';

function JoinOptions(): ReactElement {
  const { t } = useTranslation(['room', 'network']);
  const { game, joiningOpen } = useRoom();
  const confirm = useConfirm();
  const [editingWifi, setEditingWifi] = useState(false);
  const setJoining = useAction('PUT /v1/games/:gameId/joining');
  const replaceCode = useAction('POST /v1/games/:gameId/join_code');

  async function askToReplace(): Promise<void> {
    if (await confirm({ title: t('replaceCode'), content: t('replaceCodeHelp') }))
      await replaceCode.run({ gameId: game.id });
  }

  return (
    <div className="row tight">
      <Switch
        label={t('joiningOpen')}
        checked={joiningOpen}
        onChange={({ target }) => void setJoining.run({ gameId: game.id, body: { open: target.checked } })}
      />
      <Button variant="minimal" icon={<RefreshIcon />} text={t('replaceCode')} onClick={() => void askToReplace()} />
      <Button
        variant="minimal"
        icon={<CellTowerIcon />}
        text={t('network:kinds.wifi')}
        aria-label={t('network:wifi.title')}
        onClick={() => setEditingWifi(true)}
      />
      {editingWifi && <WifiDialog onClose={() => setEditingWifi(false)} />}
    </div>
  );
}

/** The way into the game: the whole screen before the start, a dialog for latecomers. */
export function JoinPanel({ children }: { children?: ReactNode }): ReactElement {
  const { t } = useTranslation(['room', 'projector', 'network']);
  const { game, joinCode, joiningOpen } = useRoom();
  const { open } = useDialog();
  const wifi = useValue(roomWifi);
  const network = useNetwork();
  const [shown, ...others] = network?.addresses ?? [];
  const reached = shown !== undefined && shown.devices > 0;

  return (
    <section className="hero join-panel" aria-label={t('joinCode')}>
      {shown && joiningOpen ? (
        <QrCode value={joinLink(shown.origin, joinCode, game.language)} label={t('projector:joinQr')} />
      ) : (
        <span className="qr-code join-panel-closed">
          {joiningOpen ? network && <OfflineIcon size={56} /> : <LockIcon size={56} />}
        </span>
      )}
      <div className="grow">
        <h2>{joiningOpen ? t('scanOrOpen') : t('joiningClosed')}</h2>
        <p className="join-panel-address">
          <b dir="ltr">{shown ? typedAddress(`${shown.origin}/join`) : '…'}</b>
        </p>
        <output dir="ltr" aria-label={t('joinCode')} data-open={joiningOpen}>
          {joinCode}
        </output>
        <JoinOptions />
        {network && (
          <div className="row tight small">
            <p className="row tight nowrap muted">
              {reached ? <TickCircleIcon /> : <MobilePhoneIcon />}
              {reached ? t('network:devices', { number: shown.devices }) : t('network:notReached')}
            </p>
            <button type="button" className="join-panel-link" onClick={() => open(<NetworkDialog />)}>
              {others.length > 0 ? t('checkOrChange') : t('network:title')}
            </button>
          </div>
        )}
      </div>
      {wifi && (
        <figure className="centered">
          <QrCode value={wifiQrText(wifi)} label={t('projector:wifiQr')} />
          <figcaption className="truncate">
            <bdi>{wifi.name}</bdi>
          </figcaption>
        </figure>
      )}
      {children}
    </section>
  );
}
