import type { ComponentProps, ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { NumberField } from '@shared/ui/numbers/number-field';

type DecimalFieldProps = { name: string } & Pick<
  ComponentProps<typeof NumberField>,
  'label' | 'limits' | 'unit' | 'help'
>;

/** A number field that belongs to a form, which is invalid while the text is no legal value. */
export function DecimalField(props: DecimalFieldProps): ReactElement {
  const { t } = useTranslation('errors');
  const { field, fieldState } = useController({ name: props.name });
  // The field itself tells what is wrong with anything that was typed.
  const isMissing = fieldState.invalid && field.value === undefined;
  return (
    <div>
      <NumberField {...props} value={field.value ?? null} onChange={field.onChange} />
      {isMissing && (
        <p className="bad small" role="alert">
          {t('form.required')}
        </p>
      )}
    </div>
  );
}
