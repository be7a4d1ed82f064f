import { InputGroup } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { readNumber } from '@shared/i18n/numbers-parse';
import { Field, type FieldProps } from './field';

// The form's schema holds the real limits, and is the one to say that 2.5 is not whole.
const anyNumber = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, decimals: 2 };

function numberIn(text: string): number | null {
  const reading = readNumber(text, anyNumber);
  if (reading.kind === 'empty') return null;
  return reading.kind === 'value' ? reading.value : NaN;
}

/** Holds null when empty and NaN when unreadable, which schemas call "required" and "not a number". */
export function WholeNumberField(field: FieldProps): ReactElement {
  const [typed, setTyped] = useState('');
  return (
    <Field {...field}>
      {({ ref, value, onChange, ...control }, attributes) => (
        <InputGroup
          inputMode="numeric"
          autoComplete="off"
          {...control}
          {...attributes}
          inputRef={ref}
          value={Object.is(numberIn(typed), value) ? typed : String(value ?? '')}
          onValueChange={(text) => {
            setTyped(text);
            onChange(numberIn(text));
          }}
        />
      )}
    </Field>
  );
}
