import { Button } from '@blueprintjs/core';
import { ImportIcon } from '@blueprintjs/icons';
import { useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { ApiError } from '@shared/api/errors';
import type { ImportOutcome, ListPreview } from '@shared/api/schemas/class-list';
import { useAction } from '@shared/ui/data/use-action';
import { useConfirm } from '@shared/ui/kit/confirm';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { Page } from '@shared/ui/kit/page';
import { useUser } from '@shared/ui/session/sessions';
import './class-list.css';
import { ColumnsCard, type Corrections } from './columns-card';
import { ImportProgress } from './import-progress';
import { ListReview, type Seating } from './list-review';
import { ListSource } from './list-source';
import { SignInCards } from './sign-in-cards';
import { unprintedCards } from './unprinted-cards';
import { useImport } from './use-import';

interface Reading {
  file: File;
  corrections: Corrections;
  preview?: ListPreview;
}

/** `?game=` chooses the game beforehand. */
export function ClassListPage(): ReactElement {
  const { t } = useTranslation(['class-lists', 'game-files']);
  const confirm = useConfirm();
  const [search] = useSearchParams();
  const [seating, setSeating] = useState<Seating>({ gameId: Number(search.get('game')) || undefined });
  const [reading, setReading] = useState<Reading>();
  const coachId = useUser().id;
  const [outcome, setOutcome] = useState(unprintedCards.get(coachId));
  const ask = useAction('POST /v1/class_lists/preview', { quiet: true, refresh: false });
  const lastAsked = useRef(0);
  const { start, underWay } = useImport(showCards);

  async function read(file: File, corrections: Corrections, wanted: Seating): Promise<void> {
    const turn = ++lastAsked.current;
    const flags = {
      gamePerSection: `${wanted.gamePerSection ?? false}`,
      teamsAcrossSections: `${wanted.teamsAcrossSections ?? false}`,
    };
    const preview = await ask.run({ file, body: { ...corrections, ...flags, gameId: wanted.gameId } });
    // A correction that fails leaves the list as it was.
    if (turn !== lastAsked.current || (!preview && reading?.preview)) return;
    setReading({ file, corrections, preview });
    setSeating(wanted);
  }

  function showCards(imported: ImportOutcome): void {
    if (imported.people.some(({ password }) => password)) unprintedCards.set(coachId, imported);
    setOutcome(imported);
    scrollTo(0, 0);
  }

  async function startOver(): Promise<void> {
    const question = { title: t('unprinted'), content: t('printNow'), confirmText: t('another'), danger: true };
    if (unprintedCards.has(coachId) && !(await confirm(question))) return;
    lastAsked.current++;
    ask.reset();
    unprintedCards.delete(coachId);
    setReading(undefined);
    setOutcome(undefined);
  }

  if (outcome) {
    return (
      <SignInCards
        outcome={outcome}
        onPrint={() => unprintedCards.delete(coachId)}
        onAnother={() => void startOver()}
      />
    );
  }
  const mayBeMapped = ask.error instanceof ApiError && /\.(no-names|nobody)$/.test(ask.error.code);
  return (
    <Page
      title={t('title')}
      subtitle={reading?.preview ? reading.file.name : t('subtitle')}
      icon={<ImportIcon />}
      action={reading?.preview && <Button text={t('another')} onClick={() => void startOver()} />}
    >
      <ErrorBanner error={ask.error} />
      {reading && mayBeMapped && (
        <div className="row">
          <Button text={t('mapMyself')} onClick={() => void read(reading.file, { mapping: '' }, seating)} />
        </div>
      )}
      {reading?.preview ? (
        <>
          <ColumnsCard
            preview={reading.preview}
            onCorrect={(corrections) => void read(reading.file, corrections, seating)}
          />
          <ListReview
            key={reading.preview.sheet}
            preview={reading.preview}
            stale={ask.pending}
            seating={seating}
            onSeating={(wanted) => void read(reading.file, reading.corrections, wanted)}
            onImport={start}
          />
        </>
      ) : (
        <ListSource busy={ask.pending} onFile={(file) => void read(file, {}, { gameId: seating.gameId })} />
      )}
      {underWay !== undefined && <ImportProgress total={underWay} />}
    </Page>
  );
}
