import { Button, Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '@shared/api/errors';
import type { FieldId } from '@shared/domain/decision-fields';
import { ErrorText } from '../kit/error-text';
import { useValue } from '../state/state';
import { useOutbox } from './account-outbox';
import { useDecisionText } from './decision-text';

/** Says what has not reached the host yet, and what never will. */
export function SaveNotices(): ReactElement {
  const { t } = useTranslation(['decisions', 'fields']);
  const write = useDecisionText();
  const outbox = useOutbox();
  const stalled = useValue(outbox.stalled);
  const refusals = useValue(outbox.refusals);
  const waiting = useValue(outbox.unsent).length > 0;

  return (
    <>
      {stalled && waiting && (
        <Callout intent="warning" icon={null} role="status" className="small">
          {t('save.waiting')}
        </Callout>
      )}
      {refusals.map((refusal, index) => (
        <Callout key={index} intent="danger" icon={null} role="alert">
          {refusal.code === 'quarter-closed' ? (
            t('save.tooLate', { quarter: refusal.quarter })
          ) : (
            <>
              <ErrorText error={new ApiError(refusal.code, refusal.details)} /> {t('save.notSaved')}
            </>
          )}
          <ul>
            {Object.entries(refusal.values).map(([field, value]) => (
              <li key={field}>
                {t(`fields:${field}.label`)} · <b>{write(field as FieldId, value)}</b>
              </li>
            ))}
          </ul>
          <Button
            text={t('save.understood')}
            onClick={() => outbox.refusals.set(refusals.filter((other) => other !== refusal))}
          />
        </Callout>
      ))}
    </>
  );
}
