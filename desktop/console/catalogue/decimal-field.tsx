import type { ComponentProps, ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { NumberField } from '@shared/ui/numbers/number-field';

type DecimalFieldProps = { name: string } & Pick<
  ComponentProps<typeof NumberField>,
  'label' | 'limits' | 'unit' | 'help'
>;

/** A number field that belongs to a form, which is invalid while the text is no legal value. */
export function DecimalField(props: DecimalFieldProps): ReactElement {
  const { value, onChange } = useController({ name: props.name }).field;
  return <NumberField {...props} value={value ?? null} onChange={onChange} />;
}
