import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportedPerson } from '@shared/api/schemas/class-list';
import { useLanguage } from '@shared/ui/language/language';
import { QrCode } from '../network/qr-code';
import { typedAddress } from '../network/use-network';

interface SignInCardProps {
  person: ImportedPerson;
  game: string | undefined;
  origin: string | undefined;
}

/** The code fills in the username. The password stays out of it, and so out of the phone's history. */
export function SignInCard({ person, game, origin }: SignInCardProps): ReactElement {
  const { t } = useTranslation('class-lists');
  const { displayName, username, password, company, section } = person;
  const link = `${origin}/login?${new URLSearchParams({ lang: useLanguage(), username })}`;
  return (
    <li className="sign-in-card">
      <div className="grow">
        <h3>
          <bdi>{displayName}</bdi>
        </h3>
        <p className="muted small">
          {[game ?? section, company !== displayName && company].filter(Boolean).join(' · ')}
        </p>
        <dl>
          <dt>{t('common:username')}</dt>
          <dd>
            <code>{username}</code>
          </dd>
          <dt>{t('common:password')}</dt>
          <dd>{password ? <code>{password}</code> : t('keptPassword')}</dd>
        </dl>
      </div>
      {origin && (
        <div className="sign-in-card-code small">
          <QrCode value={link} label={t('scan')} />
          <b dir="ltr">{typedAddress(origin)}</b>
        </div>
      )}
    </li>
  );
}
