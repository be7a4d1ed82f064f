import { Button, Callout } from '@blueprintjs/core';
import { DownloadIcon, PrintIcon, TickIcon } from '@blueprintjs/icons';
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
  /** The passwords are on paper or in a file, and need no longer be kept. */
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

  const hasPasswords = people.some(({ password }) => password);
  const [printing, setPrinting] = useState<'untried' | 'unsure' | 'done'>('untried');

  function settle(): void {
    setPrinting('done');
    onPrint();
  }

  // A print dialog does not tell whether anything came out, so the coach is asked.
  const withAllCards = (output: () => Promise<unknown>) => (): void => {
    flushSync(() => setWantsAll(true));
    void output().then((saved) => (saved ? settle() : printing === 'untried' && setPrinting('unsure')));
  };

  return (
    <div className="page">
      <div className="hero stack no-print">
        <h1>{t('ready')}</h1>
        <p>
          {t('outcome', { created, known: people.length - created })}{' '}
          {hasPasswords && printing !== 'done' && <b>{t('printNow')}</b>}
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
      {hasPasswords && printing === 'unsure' && (
        <Callout intent="primary" icon={null} className="no-print">
          <div className="row spread">
            {t('keptUntilPrinted')}
            <Button icon={<TickIcon />} text={t('printed')} onClick={settle} />
          </div>
        </Callout>
      )}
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
