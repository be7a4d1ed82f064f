import { Callout } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '@shared/api/errors';
import { ErrorText } from '../kit/error-text';
import { useValue } from '../state/state';
import { useOutbox } from './account-outbox';
import { LostEdits } from './notice-parts';
import type { Refusal } from './outbox';
import { SaveChoice } from './save-choice';

/** Says what has not reached the host yet, what awaits a choice, and what will never be saved. */
export function SaveNotices(): ReactElement {
  const { t } = useTranslation(['decisions', 'fields']);
  const outbox = useOutbox();
  const stalled = useValue(outbox.stalled);
  const refusals = useValue(outbox.refusals);
  const choices = useValue(outbox.choices);
  const waiting = useValue(outbox.unsent).length > 0;

  function reasonOf({ code, details, quarter, companyName }: Refusal): ReactNode {
    if (code === 'forbidden') return t('save.left', { company: `\u2068${companyName}\u2069` });
    if (code === 'quarter-closed') return t(details.reopened ? 'save.rewound' : 'save.tooLate', { quarter });
    return (
      <>
        <ErrorText error={new ApiError(code, details)} /> {t('save.notSaved')}
      </>
    );
  }

  return (
    <>
      {stalled && waiting && (
        <Callout intent="warning" icon={null} role="status" className="small">
          {t('save.waiting')}
        </Callout>
      )}
      {choices.map((choice) => (
        <SaveChoice key={`${choice.companyId}:${choice.roundId}:${choice.field}`} choice={choice} />
      ))}
      {refusals.map((refusal, index) => (
        <LostEdits
          key={index}
          edits={refusal}
          onRead={() => outbox.refusals.set(refusals.filter((other) => other !== refusal))}
        >
          {reasonOf(refusal)}
        </LostEdits>
      ))}
    </>
  );
}
