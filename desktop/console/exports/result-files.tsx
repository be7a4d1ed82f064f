import { ProgressBar } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '@shared/ui/data/use-action';
import { useLanguage } from '@shared/ui/language/language';
import { usePush } from '@shared/ui/live/pushes';
import { ExportChoice, ExportGroup, saved } from './export-group';

export function ResultFiles({ gameId }: { gameId: number }): ReactElement {
  const { t } = useTranslation('exports');
  const lang = useLanguage();
  const [percent, setPercent] = useState(0);
  const workbook = useAction('GET /v1/exports/game/:gameId.xlsx', saved);
  const csv = useAction('GET /v1/exports/game/:gameId.csv', saved);
  usePush('export-progress', (push) => push.gameId === gameId && setPercent(push.percent));
  const files = {
    workbook: () => {
      setPercent(0);
      return workbook.run({ gameId, query: { lang } });
    },
    plain: () => csv.run({ gameId, query: { dialect: 'plain' } }),
    french: () => csv.run({ gameId, query: { dialect: 'french' } }),
  };
  return (
    <ExportGroup group="results">
      {Object.entries(files).map(([kind, save]) => (
        <ExportChoice key={kind} kind={kind} disabled={workbook.pending || csv.pending} onClick={() => void save()} />
      ))}
      {workbook.pending && <ProgressBar intent="primary" value={percent / 100} aria-label={t('writing')} />}
    </ExportGroup>
  );
}
