import { Button, Callout } from '@blueprintjs/core';
import { useQueries } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { MarkScheme } from '@shared/domain/marks';
import { api } from '@shared/ui/data/api';
import { useAction } from '@shared/ui/data/use-action';
import { queryKeyOf } from '@shared/ui/data/use-api';

const route = 'GET /v1/games/:gameId/marks';
const formulaOf = ({ weights, scale, countsGrants }: MarkScheme) => ({ weights, scale, countsGrants });

/** What a lecturer should know before handing the file in. The first game is the one being exported. */
export function GradebookCautions({ gameIds }: { gameIds: number[] }): ReactElement {
  const { t } = useTranslation('exports');
  const change = useAction('PUT /v1/games/:gameId/marks');
  const sheets = useQueries({
    queries: gameIds.map((gameId) => ({
      queryKey: queryKeyOf(route, { gameId }),
      queryFn: () => api(route, { gameId }),
    })),
  }).map(({ data }) => data);
  const unidentified = sheets.flatMap((sheet) => sheet?.players ?? []).filter(({ identified }) => !identified).length;
  const formulas = sheets.map((sheet) => sheet && formulaOf(sheet.scheme));
  const [own] = formulas;
  const differing = gameIds.filter(
    (_, index) => formulas[index] && JSON.stringify(formulas[index]) !== JSON.stringify(own),
  );
  return (
    <>
      {unidentified > 0 && <p className="muted small">{t('unidentified', { number: unidentified })}</p>}
      {own && differing.length > 0 && (
        <Callout intent="warning" icon={null} className="stack tight small">
          {t('otherFormulas')}
          <Button
            text={t('shareFormula')}
            loading={change.pending}
            onClick={() => differing.forEach((gameId) => void change.run({ gameId, body: own }))}
          />
        </Callout>
      )}
    </>
  );
}
