import { HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Field, type FieldProps } from './field';

export interface Choice {
  value: string | number | boolean | null;
  label: string;
}

const textOf = (value: unknown): string => String(value ?? '');

/** The form gets the chosen option's value with its type, not the text that the browser holds. */
export function SelectField({ options, ...field }: FieldProps & { options: readonly Choice[] }): ReactElement {
  const { t } = useTranslation('common');
  const choiceFor = (value: unknown): Choice | undefined =>
    options.find((option) => textOf(option.value) === textOf(value));
  return (
    <Field {...field}>
      {({ value, onChange, ...control }, attributes) => (
        <HTMLSelect
          fill
          iconName="caret-down"
          iconProps={{ title: false }}
          {...control}
          {...attributes}
          value={textOf(choiceFor(value)?.value)}
          onChange={(event) => onChange(choiceFor(event.target.value)?.value ?? null)}
        >
          {!choiceFor(value) && <option value="">{t('choose')}</option>}
          {options.map((option) => (
            <option key={textOf(option.value)} value={textOf(option.value)}>
              {option.label}
            </option>
          ))}
        </HTMLSelect>
      )}
    </Field>
  );
}
