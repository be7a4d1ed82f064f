import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { name } from '@shared/api/schemas/basics';
import { numberWithin } from '@shared/api/schemas/catalogue-forms';
import type { FieldLimits } from '@shared/domain/decision-fields';
import { largestAdjustment } from '@shared/domain/limits';
import type { Rules } from '@shared/domain/scenario/rules';
import { useAction } from '@shared/ui/data/use-action';
import { useZodForm } from '@shared/ui/form/form';
import { SelectField } from '@shared/ui/form/select-field';
import { TextField } from '@shared/ui/form/text-field';
import { useFormat } from '@shared/ui/numbers/use-format';
import { useRules } from '@shared/ui/rules/game-rules';
import { DecimalField } from '../../catalogue/decimal-field';
import { useRoom } from '../room-context';
import { FormDialog } from './form-dialog';

function amountLimitsOf({ country, opening }: Rules): FieldLimits {
  // With a third decimal, 2,500 could be read in two ways.
  const decimals = Math.min(2, country.decimals);
  return { min: 1 / 10 ** decimals, max: largestAdjustment(opening.capital), decimals };
}

export function AdjustmentDialog({ companyId }: { companyId: number }): ReactElement {
  const { t } = useTranslation('room');
  const format = useFormat();
  const { game, companies } = useRoom();
  const company = companies.find(({ id }) => id === companyId);
  const amountLimits = amountLimitsOf(useRules());
  const adjustmentForm = z.object({ sign: z.literal([1, -1]), amount: numberWithin(amountLimits), reason: name });
  const form = useZodForm(adjustmentForm, { sign: 1, reason: '' });
  const give = useAction('POST /v1/companies/:companyId/adjustments', { success: t('common:saved') });
  const withdraw = useAction('DELETE /v1/adjustments/:adjustmentId');
  const kinds = [
    { value: 1, label: t('adjust.grant') },
    { value: -1, label: t('adjust.fine') },
  ];
  return (
    <FormDialog
      title={t('adjust.title')}
      about={company?.name}
      form={form}
      submitText={t('common:confirm')}
      onSubmit={({ sign, amount, reason }) => give.run({ companyId, body: { amount: sign * amount, reason } })}
    >
      {company?.adjustments.map(({ id, amount, reason, quarter }) => (
        <div key={id} className="row nowrap bp6-callout">
          <b>{format.signed.money(amount, 2)}</b>
          <bdi className="grow truncate">{reason}</bdi>
          <span className="muted">{t('common:quarterNumber', { number: quarter })}</span>
          <Button
            variant="minimal"
            text={t('adjust.withdraw')}
            onClick={() => void withdraw.run({ adjustmentId: id })}
          />
        </div>
      ))}
      <SelectField name="sign" label={t('adjust.kind')} options={kinds} />
      <DecimalField
        limits={amountLimits}
        name="amount"
        label={t('adjust.amount', { currency: game.currency })}
        help={t('adjust.help', { most: format.money(amountLimits.max), quarter: company?.nextQuarter })}
      />
      <TextField name="reason" label={t('adjust.reason')} dir="auto" autoComplete="off" />
    </FormDialog>
  );
}
