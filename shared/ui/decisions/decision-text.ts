import { useTranslation } from 'react-i18next';
import { decisionFields, type FieldId } from '@shared/domain/decision-fields';
import { useFormat } from '../numbers/use-format';

/** Writes a decision's value exactly, with its unit. Null is a value taken back. */
export function useDecisionText(currency?: string): (field: FieldId, value: number | null) => string {
  const { t } = useTranslation('decisions');
  const format = useFormat(currency);
  return (field, value) => {
    if (value === null) return t('save.takenBack');
    const { unit, decimals } = decisionFields[field];
    return field === 'marketStudy' ? t(`study.${value}.name`) : format.quantity(value, unit, decimals);
  };
}
