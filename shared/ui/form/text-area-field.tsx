import { TextArea } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Field, type FieldProps } from './field';

export function TextAreaField({
  rows = 3,
  placeholder,
  ...field
}: FieldProps & { rows?: number; placeholder?: string }): ReactElement {
  return (
    <Field {...field}>
      {({ ref, value, ...control }, attributes) => (
        <TextArea
          fill
          dir="auto"
          rows={rows}
          placeholder={placeholder}
          {...control}
          {...attributes}
          inputRef={ref}
          value={value ?? ''}
        />
      )}
    </Field>
  );
}
