import { Button, Checkbox } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListPreview } from '@shared/api/schemas/class-list';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import '../catalogue/record-table.css';
import { useListedName } from '../games/namesakes';
import { Desertion } from '../room/desertion';
import { LabelledSelect } from './labelled-select';
import { PeopleTable } from './people-table';
import { ProblemsCard } from './problems-card';
import type { ListImport } from './use-import';

/** The choices that change what the preview says. */
export interface Seating {
  gameId: number | undefined;
  gamePerSection?: boolean;
  teamsAcrossSections?: boolean;
}

interface ListReviewProps {
  preview: ListPreview;
  /** A correction is on its way. */
  stale: boolean;
  seating: Seating;
  onSeating: (seating: Seating) => void;
  onImport: ListImport['start'];
}

export function ListReview({
  preview: { people, problems, teamsRecur, deserted },
  stale,
  seating,
  onSeating,
  onImport,
}: ListReviewProps): ReactElement {
  const { t } = useTranslation('class-lists');
  const listedName = useListedName();
  const games = useApi('GET /v1/gamesadmin/:adminId', { adminId: 0 }).data ?? [];
  const [separateRows, setSeparateRows] = useState<number[]>([]);
  const [movedRows, setMovedRows] = useState<number[]>([]);
  const { gameId, gamePerSection = false, teamsAcrossSections = false } = seating;
  const [renew, setRenew] = useState(false);

  const sections = new Set(people.flatMap(({ section }) => section?.toLowerCase() ?? [])).size;
  const known = people.filter(
    ({ account, row }) => account?.managed && account.enabled && !separateRows.includes(row),
  ).length;
  const offeredRows = people.flatMap(({ move, row }) => (move?.offered ? row : []));
  const movesAll = offeredRows.every((row) => movedRows.includes(row));
  const offersSections = gameId !== undefined && (sections > 1 || gamePerSection);
  const open = games.filter(({ status, gameType }) => status !== 'finished' && gameType === 'coached');
  const gameHelp = gameId ? t('teamsHelp') : people.some(({ team }) => team) && t('teamsNeedGame');

  function importAll(): void {
    const listed = people.map(({ row, account, changes, company, move, ...person }) => ({
      ...person,
      separate: separateRows.includes(row),
      acceptsMove: movedRows.includes(row),
    }));
    const options = { ...seating, renewPasswords: known > 0 && renew };
    onImport({ people: listed, ...options });
  }

  return (
    <div className="list-review">
      <div className="stack">
        <Card className="record-table" title={t('people', { number: people.length })}>
          <PeopleTable
            people={people}
            separateRows={separateRows}
            onSeparate={setSeparateRows}
            movedRows={movedRows}
            onMove={setMovedRows}
          />
        </Card>
        <ProblemsCard heading="remarks" problems={problems.filter(({ skipped }) => !skipped)} />
        <ProblemsCard heading="skipped" problems={problems.filter(({ skipped }) => skipped)} />
      </div>
      <Card className="list-options">
        <LabelledSelect
          label={t('seatIn')}
          help={gameHelp}
          value={gameId ?? ''}
          options={[
            { value: '', label: t('noGame') },
            ...open.map((game) => ({ value: game.id, label: listedName(game, games) })),
          ]}
          onChange={(value) => {
            setMovedRows([]);
            onSeating({ gameId: Number(value) || undefined });
          }}
        />
        {offersSections && (
          <Checkbox
            label={t('perSection', { number: sections })}
            checked={gamePerSection}
            onChange={() => onSeating({ ...seating, gamePerSection: !gamePerSection })}
          />
        )}
        {teamsRecur && (
          <Checkbox
            label={t('acrossSections')}
            checked={teamsAcrossSections}
            onChange={() => onSeating({ ...seating, teamsAcrossSections: !teamsAcrossSections })}
          />
        )}
        {offeredRows.length > 0 && (
          <Checkbox
            label={t('moveAll', { number: offeredRows.length })}
            checked={movesAll}
            onChange={() => setMovedRows(movesAll ? [] : offeredRows)}
          />
        )}
        <Desertion wording="desertedIfEmpty" game={{ gameType: 'coached' }} companies={deserted} />
        {known > 0 && (
          <Checkbox label={t('renew', { number: known })} checked={renew} onChange={() => setRenew(!renew)} />
        )}
        <Button
          intent="primary"
          size="large"
          text={t('import')}
          disabled={stale || people.length === 0}
          onClick={importAll}
        />
      </Card>
    </div>
  );
}
