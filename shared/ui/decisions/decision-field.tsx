import { Button } from '@blueprintjs/core';
import { MinusIcon, PlusIcon } from '@blueprintjs/icons';
import { memo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { decisionFields, type FieldId, fieldLimits } from '@shared/domain/decision-fields';
import { NumberField } from '../numbers/number-field';
import { useFormat } from '../numbers/use-format';
import { useDeciding, useLiveDeciding } from './deciding';
import { FieldEffect } from './field-effect';
import { SaveStatus } from './save-status';
import { fieldControls } from './screen-contents';
import './decision-field.css';

// Long enough that the first digits of a number are not taken for all of it.
const typingPause = 2000;
const nudgingPause = 400;

export function DecisionField({ field }: { field: FieldId }): ReactElement {
  const value = useLiveDeciding().values[field];
  return <Controls field={field} value={value} />;
}

const Controls = memo(function Controls({ field, value }: { field: FieldId; value: number }) {
  const { t } = useTranslation(['decisions', 'fields']);
  const format = useFormat();
  const { workspace, editable, edit } = useDeciding();
  const { unit } = decisionFields[field];
  const { step, followsDemand } = fieldControls[field];
  const limits = fieldLimits(field, workspace.context.product);
  const last = workspace.lastValues?.[field];
  const label = t(`fields:${field}.label`);
  const nudge = (to: number): void => edit(field, Math.min(limits.max, Math.max(limits.min, to)), nudgingPause);

  return (
    <div className="decision-field" data-field={field}>
      <NumberField
        {...{ label, limits, unit, value }}
        name={field}
        help={t(`fields:${field}.help`)}
        disabled={!editable}
        status={<SaveStatus field={field} />}
        onChange={(typed) => edit(field, typed, typingPause)}
        onCommit={(typed) => edit(field, typed, 0)}
        before={
          <Button
            icon={<MinusIcon />}
            aria-label={t('field.less', { label })}
            disabled={!editable || value <= limits.min}
            onClick={() => nudge((Math.ceil(value / step) - 1) * step)}
          />
        }
        after={
          <Button
            icon={<PlusIcon />}
            aria-label={t('field.more', { label })}
            disabled={!editable || value >= limits.max}
            onClick={() => nudge((Math.floor(value / step) + 1) * step)}
          />
        }
      />
      <input
        type="range"
        aria-label={t('field.slider', { label })}
        aria-valuetext={format.quantity(value, unit, limits.decimals)}
        // The keyboard already has the text field and its steppers.
        tabIndex={-1}
        min={Math.floor(limits.min / step) * step}
        max={limits.max}
        step={step}
        value={value}
        disabled={!editable}
        onChange={({ target }) => nudge(target.valueAsNumber)}
      />
      <p className="decision-limits">
        <span>{t('field.min', { value: format.number(limits.min, limits.decimals) })}</span>
        <span>{t('field.max', { value: format.number(limits.max, limits.decimals) })}</span>
      </p>
      {last !== undefined && (
        <p className="decision-last">{t('field.last', { value: format.quantity(last, unit, limits.decimals) })}</p>
      )}
      {followsDemand && workspace.lastResult && (
        <p className="decision-last">
          {t('field.demand', { value: format.quantity(workspace.lastResult.demande, unit) })}
        </p>
      )}
      <FieldEffect field={field} />
    </div>
  );
});
