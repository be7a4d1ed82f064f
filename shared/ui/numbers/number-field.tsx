import { type ReactElement, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { FieldLimits } from '@shared/domain/decision-fields';
import { type Unit, useFormat } from './use-format';
import { type NumberDraftOptions, useNumberDraft } from './use-number-draft';
import './number-field.css';

interface NumberFieldProps extends NumberDraftOptions {
  label: string;
  limits: FieldLimits;
  unit?: Unit;
  help?: ReactNode;
  name?: string;
  placeholder?: string;
  disabled?: boolean;
  /** An empty field is then no error. */
  optional?: boolean;
  /** Beside the label, such as whether the value was saved. Hidden while the text is not a value. */
  status?: ReactNode;
  /** What happens if the text stays as it is, said under a problem. */
  otherwise?: string;
  /** On either side of the input, such as steppers. */
  before?: ReactNode;
  after?: ReactNode;
}

/** A text input that reads numbers as people write them and says what it understood. */
export function NumberField(props: NumberFieldProps): ReactElement {
  const { label, limits, unit = 'count', help, name, disabled, optional, status, otherwise, before, after } = props;
  const { t } = useTranslation('numbers');
  const format = useFormat();
  const id = useId();
  const { reading, typing, overtaken, choose, input } = useNumberDraft(props);
  const write = (value: number): string => format.quantity(value, unit, limits.decimals);
  // Written out in full, 12.345 and 12,345 would be as hard to tell apart as what was typed.
  const spellOut = (choice: number): string =>
    Math.abs(choice) < 1000 ? t('about', { value: format.quantity(choice, unit, 1) }) : write(choice);

  const unfinished = reading?.kind === 'empty' || reading?.kind === 'incomplete';
  const excused = (unfinished && typing) || (reading?.kind === 'empty' && optional);
  const problem = reading && reading.kind !== 'value' && !excused ? reading.kind : undefined;
  const wording = problem === 'tooPrecise' && limits.decimals === 0 ? 'notWhole' : problem;

  return (
    <div className="number-field">
      <div className="number-field-head">
        <label htmlFor={id}>{label}</label>
        {(!reading || reading.kind === 'value') && status}
      </div>
      {help && (
        <p id={`${id}-help`} className="number-field-help">
          {help}
        </p>
      )}
      <div className="number-field-row">
        {before}
        <span className="number-field-box" data-invalid={problem && true}>
          <input
            {...input}
            id={id}
            name={name}
            placeholder={props.placeholder}
            type="text"
            // A phone's decimal pad has no minus sign.
            inputMode={limits.min < 0 ? 'text' : 'decimal'}
            dir="ltr"
            autoComplete="off"
            enterKeyHint="done"
            maxLength={24}
            disabled={disabled}
            aria-invalid={problem !== undefined}
            aria-describedby={help ? `${id}-help ${id}-echo` : `${id}-echo`}
          />
          <span>{format.unit(unit)}</span>
        </span>
        {after}
      </div>
      <div id={`${id}-echo`} className="number-field-echo" data-invalid={problem && true} aria-live="polite">
        {reading?.kind === 'value' &&
          (overtaken ? t('overtaken', { value: write(props.value ?? 0) }) : `= ${write(reading.value)}`)}
        {wording && (
          <p>
            {t(`problem.${wording}`, { min: write(limits.min), max: write(limits.max), most: limits.decimals })}{' '}
            {wording !== 'ambiguous' && otherwise}
          </p>
        )}
        {reading?.kind === 'ambiguous' &&
          reading.choices.map((choice) => (
            <button key={choice} type="button" onClick={() => choose(choice)}>
              {spellOut(choice)}
            </button>
          ))}
      </div>
    </div>
  );
}
