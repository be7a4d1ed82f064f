import { Button, ProgressBar } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { DownloadedFile } from '@shared/api/table';
import { useAction } from '@shared/ui/data/use-action';
import { useLanguage } from '@shared/ui/language/language';
import { usePush } from '@shared/ui/live/pushes';
import { saveFile } from '../native/save-file';

const saved = { refresh: false, onSuccess: ({ name, blob }: DownloadedFile) => saveFile(name, blob) };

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
    <div className="stack">
      {Object.entries(files).map(([kind, save]) => (
        <div key={kind} className="stack tight">
          <Button
            icon={<DownloadIcon />}
            intent={kind === 'workbook' ? 'primary' : 'none'}
            text={t(`${kind}.name`)}
            disabled={workbook.pending || csv.pending}
            onClick={() => void save()}
          />
          <p className="muted small">{t(`${kind}.holds`)}</p>
        </div>
      ))}
      {workbook.pending && <ProgressBar intent="primary" value={percent / 100} aria-label={t('writing')} />}
    </div>
  );
}
