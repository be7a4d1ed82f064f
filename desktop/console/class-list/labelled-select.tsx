import { FormGroup, HTMLSelect } from '@blueprintjs/core';
import { useId, type ReactElement, type ReactNode } from 'react';

interface LabelledSelectProps {
  label: string;
  help?: ReactNode;
  value: string | number;
  options: { value: string | number; label: string }[];
  onChange: (value: string) => void;
}

/** A choice that acts at once, outside any form. */
export function LabelledSelect({ label, help, onChange, ...select }: LabelledSelectProps): ReactElement {
  const id = useId();
  return (
    <FormGroup
      label={
        <div className="truncate">
          <bdi>{label}</bdi>
        </div>
      }
      labelFor={id}
      helperText={help}
    >
      <HTMLSelect
        id={id}
        fill
        iconName="caret-down"
        iconProps={{ title: false }}
        {...select}
        onChange={({ target }) => onChange(target.value)}
      />
    </FormGroup>
  );
}
