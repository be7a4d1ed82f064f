import { Button, Callout } from '@blueprintjs/core';
import { DownloadIcon, PrintIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { ImportOutcome } from '@shared/api/schemas/class-list';
import { LinkButton } from '@shared/ui/kit/link-button';
import { usePrinting } from '@shared/ui/kit/use-printing';
import { print, savePdf } from '../native/print';
import { useNetwork } from '../network/use-network';
import { SignInCard } from './sign-in-card';

// Drawing a thousand codes takes seconds, so the rest wait until they are wanted on paper.
const cardsOnScreen = 60;

interface SignInCardsProps {
  outcome: ImportOutcome;
  onPrint: () => void;
  onAnother: () => void;
}

export function SignInCards({ outcome: { people, games }, onPrint, onAnother }: SignInCardsProps): ReactElement {
  const { t } = useTranslation('class-lists');
  const network = useNetwork();
  const origin = network?.addresses[0]?.origin;
  const [wantsAll, setWantsAll] = useState(false);
  const shown = usePrinting() || wantsAll ? people : people.slice(0, cardsOnScreen);
  const created = people.filter((person) => person.created).length;
  const gameNames = new Map(games.map(({ id, name }) => [id, name]));

  const withAllCards = (output: () => Promise<unknown>) => (): void => {
    flushSync(() => setWantsAll(true));
    // A save that was cancelled leaves the passwords still to be kept.
    void output().then((saved) => saved === false || onPrint());
  };

  return (
    <div className="page">
      <div className="hero stack no-print">
        <h1>{t('ready')}</h1>
        <p>
          {t('outcome', { created, known: people.length - created })}{' '}
          {people.some(({ password }) => password) && <b>{t('printNow')}</b>}
        </p>
        <div className="row tight">
          <Button intent="primary" icon={<PrintIcon />} text={t('print')} onClick={withAllCards(print)} />
          <Button
            variant="outlined"
            icon={<DownloadIcon />}
            text={t('savePdf')}
            onClick={withAllCards(() => savePdf(`${t('cards')}.pdf`))}
          />
          {games.map(({ id, name }) => (
            <LinkButton key={id} to={`/app/admin/games/${id}`} variant="outlined" text={t('openGame', { name })} />
          ))}
          <Button variant="minimal" text={t('another')} onClick={onAnother} />
        </div>
      </div>
      {network && !origin && (
        <Callout intent="warning" className="no-print">
          {t('offline')}
        </Callout>
      )}
      <ul className="plain-list sign-in-cards" aria-label={t('cards')}>
        {shown.map((person) => (
          <SignInCard key={person.id} person={person} game={gameNames.get(person.gameId ?? 0)} origin={origin} />
        ))}
      </ul>
      {shown.length < people.length && (
        <Button text={t('more', { number: people.length - shown.length })} onClick={() => setWantsAll(true)} />
      )}
    </div>
  );
}
