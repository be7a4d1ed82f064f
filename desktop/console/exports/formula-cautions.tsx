import { Button, Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { MarkSheet } from '@shared/api/schemas/marks';
import { useAction } from '@shared/ui/data/use-action';

const settingsOf = ({ scheme: { weights, scale, countsGrants } }: MarkSheet) => ({ weights, scale, countsGrants });

type Section = MarkSheet & { gameId: number };

/** What a lecturer should know before handing in several sections as one. */
export function FormulaCautions({ own, others }: { own: Section; others: Section[] }): ReactElement {
  const { t } = useTranslation('exports');
  const change = useAction('PUT /v1/games/:gameId/marks');
  const body = settingsOf(own);
  const differing = others.filter((other) => JSON.stringify(settingsOf(other)) !== JSON.stringify(body));
  return (
    <>
      {others.some(({ formula }) => formula !== own.formula) && (
        <Callout intent="warning" icon={null} className="small">
          {t('olderFormula')}
        </Callout>
      )}
      {differing.length > 0 && (
        <Callout intent="warning" icon={null} className="stack tight small">
          {t('otherFormulas')}
          <Button
            text={t('shareFormula')}
            loading={change.pending}
            onClick={() => differing.forEach(({ gameId }) => void change.run({ gameId, body }))}
          />
        </Callout>
      )}
    </>
  );
}
