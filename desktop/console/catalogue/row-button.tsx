import { Button, type ButtonProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';

/** An icon that says what it does, and to which row. */
export function RowButton({ label, of, ...button }: ButtonProps & { label: string; of: string }): ReactElement {
  return <Button variant="minimal" title={label} aria-label={`${label}: ${of}`} {...button} />;
}
