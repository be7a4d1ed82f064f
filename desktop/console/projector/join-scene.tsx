import { CellTowerIcon, KeyIcon } from '@blueprintjs/icons';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useValue } from '@shared/ui/state/state';
import { QrCode } from '../network/qr-code';
import { joinLink, typedAddress, useOrigin } from '../network/use-network';
import { roomWifi, wifiQrText } from '../network/wifi';
import { CompanyLabel, inColourOf } from './company-label';
import type { SceneProps } from './slides';
import './join-scene.css';

const latestShown = 8;

export function JoinScene({ projection }: SceneProps): ReactElement {
  const { t } = useTranslation('projector');
  const origin = useOrigin();
  const wifi = useValue(roomWifi);
  const { joinCode, language, teams, playerCount } = projection;
  const address = origin ? `${typedAddress(origin)}/join` : '…';
  return (
    <section className="join-scene" data-wifi={wifi !== null}>
      <div className="join-scene-ways">
        {wifi && (
          <figure>
            <QrCode value={wifiQrText(wifi)} label={t('wifiQr')} />
            <figcaption>
              <b>{t('wifiFirst')}</b>
              <p>
                <CellTowerIcon />
                <span>
                  <bdi>{wifi.name}</bdi>
                </span>
              </p>
              {wifi.password && (
                <p>
                  <KeyIcon title={t('common:password')} />
                  <bdi>{wifi.password}</bdi>
                </p>
              )}
            </figcaption>
          </figure>
        )}
        <div className="join-scene-text">
          <h1>{t('scan')}</h1>
          <p>{t('orOpen')}</p>
          <b dir="ltr" style={{ '--length': address.length } as CSSProperties}>
            {address}
          </b>
          <p>{t('andType')}</p>
          <strong dir="ltr">{joinCode}</strong>
        </div>
        {origin && joinCode && <QrCode value={joinLink(origin, joinCode, language)} label={t('joinQr')} />}
      </div>
      <footer>
        <b key={playerCount} className="pop">
          {playerCount > 0 ? t('players', { count: playerCount }) : t('nobodyYet')}
        </b>
        <ul className="plain-list">
          {teams
            .slice(-latestShown)
            .reverse()
            .map((team) => (
              <li key={team.number} className="team-tile pop" data-ready style={inColourOf(team)}>
                <CompanyLabel company={team} />
              </li>
            ))}
        </ul>
      </footer>
    </section>
  );
}
