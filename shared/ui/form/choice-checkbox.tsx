import { Checkbox } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';

interface ChoiceCheckboxProps {
  id: number;
  chosen: number[];
  onChange: (chosen: number[]) => void;
  children: ReactNode;
}

/** One of several boxes that together edit a list of ids. */
export function ChoiceCheckbox({ id, chosen, onChange, children }: ChoiceCheckboxProps): ReactElement {
  return (
    <Checkbox
      checked={chosen.includes(id)}
      onChange={({ target }) => onChange(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))}
    >
      {children}
    </Checkbox>
  );
}
