import { InputGroup, type InputGroupProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Field, type FieldProps } from './field';

type InputOptions = Pick<
  InputGroupProps,
  'type' | 'placeholder' | 'autoComplete' | 'autoFocus' | 'inputMode' | 'maxLength' | 'size' | 'dir' | 'rightElement'
>;

export interface TextFieldProps extends FieldProps, InputOptions {
  /** For usernames, codes and addresses, which a phone must not capitalise or correct. */
  verbatim?: boolean;
}

const uncorrected = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };

/** An optional field that is emptied holds null. */
export function TextField({ name, label, help, optional, disabled, verbatim, ...input }: TextFieldProps): ReactElement {
  return (
    <Field {...{ name, label, help, optional, disabled }}>
      {({ ref, value, onChange, onBlur }, attributes) => (
        <InputGroup
          {...(verbatim && uncorrected)}
          {...input}
          {...attributes}
          name={name}
          inputRef={ref}
          value={value ?? ''}
          onBlur={onBlur}
          onValueChange={(text) => onChange(optional && text === '' ? null : text)}
        />
      )}
    </Field>
  );
}
