import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectField } from '../form/select-field';

export function GenderField(): ReactElement {
  const { t } = useTranslation('common');
  const genders = [
    { value: null, label: t('unanswered') },
    { value: 0, label: t('female') },
    { value: 1, label: t('male') },
  ];
  return <SelectField name="gender" label={t('gender')} options={genders} />;
}
