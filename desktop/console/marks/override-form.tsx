import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { markOverride, type MarkBreakdown } from '@shared/api/schemas/marks';
import { markDecimals } from '@shared/domain/marks';
import { useAction } from '@shared/ui/data/use-action';
import { Form, useZodForm } from '@shared/ui/form/form';
import { TextAreaField } from '@shared/ui/form/text-area-field';
import { NumberField } from '@shared/ui/numbers/number-field';

const commentForm = markOverride.pick({ comment: true });

export function OverrideForm({ gameId, breakdown }: { gameId: number; breakdown: MarkBreakdown }): ReactElement {
  const { t } = useTranslation('marks');
  const { userId, override, scheme } = breakdown;
  const [mark, setMark] = useState(override?.mark ?? null);
  const form = useZodForm(commentForm, { comment: override?.comment ?? '' });
  const save = useAction('PUT /v1/games/:gameId/marks/:userId/override', { success: t('common:saved') });
  const send = (next: MarkBreakdown['override']): Promise<unknown> =>
    save.run({ gameId, userId, body: { override: next } });
  return (
    <div className="marks-override">
      <Form form={form} onSubmit={async ({ comment }) => mark !== null && send({ mark, comment })}>
        <NumberField
          label={t('newMark', { scale: scheme.scale })}
          limits={{ min: 0, max: scheme.scale, decimals: markDecimals }}
          value={mark}
          onChange={setMark}
          optional
        />
        <TextAreaField name="comment" label={t('comment')} help={t('commentHelp')} />
        <div className="row tight end">
          {override && <Button variant="minimal" text={t('restore')} onClick={() => void send(null)} />}
          <Button type="submit" text={t('override')} disabled={mark === null} loading={save.pending} />
        </div>
      </Form>
    </div>
  );
}
