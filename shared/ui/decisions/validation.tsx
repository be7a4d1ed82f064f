import { Button } from '@blueprintjs/core';
import { TickIcon } from '@blueprintjs/icons';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../data/use-action';
import { useConfirm } from '../kit/confirm';
import { dismissToast, showFailure } from '../kit/toasts';
import { useUser } from '../session/sessions';
import { useCommitments } from './commitments';
import { useDeciding } from './deciding';
import { openScreens } from './screen-contents';
import { applySaved } from './workspace-cache';

const readyRoute = 'PUT /v1/decisions/game/:roundId/ready/company/:companyId';

/** The review's banner: validates the quarter, or withdraws that. */
export function Validation({ afterwards }: { afterwards?: ReactElement }): ReactElement {
  const { t } = useTranslation('decisions');
  const confirm = useConfirm();
  const listCommitments = useCommitments();
  const by = useUser();
  const { workspace, ready, saveAll } = useDeciding();
  const [saving, setSaving] = useState(false);
  const sheet = { companyId: workspace.company.id, roundId: workspace.round.id };
  const quarter = workspace.round.roundNb;
  const setReady = useAction(readyRoute, {
    refresh: false,
    onSuccess: (answer) => applySaved({ ...sheet, ...answer, values: {}, by }),
  });

  async function validate(): Promise<void> {
    const content = listCommitments(openScreens(workspace.context.level));
    if (!(await confirm({ title: t('review.confirm', { quarter }), content }))) return;
    dismissToast(readyRoute);
    setSaving(true);
    if (await saveAll()) await setReady.run({ ...sheet, body: { ready: true } });
    else showFailure(t('review.notSaved'), readyRoute);
    setSaving(false);
  }

  return (
    <section className="hero stack" aria-live="polite" data-ready={ready}>
      {ready && <h2>{t('review.ready', { quarter })}</h2>}
      <p className="muted">{t(ready ? 'review.readyHelp' : 'review.reassure')}</p>
      <div className="row">
        {ready && afterwards}
        <Button
          {...(ready ? { variant: 'outlined' } : { intent: 'primary', size: 'large', icon: <TickIcon /> })}
          text={t(ready ? 'review.withdraw' : 'review.validate')}
          loading={saving || setReady.pending}
          onClick={() => void (ready ? setReady.run({ ...sheet, body: { ready: false } }) : validate())}
        />
      </div>
    </section>
  );
}
