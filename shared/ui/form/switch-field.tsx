import { Switch } from '@blueprintjs/core';
import { useId, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import type { FieldProps } from './field';

export function SwitchField({ name, label, help, disabled }: FieldProps): ReactElement {
  const { ref, value, onChange } = useController({ name }).field;
  const helpId = useId();
  return (
    <div>
      <Switch
        name={name}
        label={label}
        inputRef={ref}
        disabled={disabled}
        checked={Boolean(value)}
        aria-describedby={help ? helpId : undefined}
        onChange={(event) => onChange(event.target.checked)}
      />
      {help && (
        <p id={helpId} className="muted small">
          {help}
        </p>
      )}
    </div>
  );
}
