import { useTranslation } from 'react-i18next';
import { decisionFields, type FieldId } from '@shared/domain/decision-fields';
import { useFormat } from '../numbers/use-format';

/** Of any field. A legal value has no more than its own, so this needs no rules and works on any page. */
const finestDecimals = 3;

/** Writes a decision's value exactly, with its unit. Null is a value taken back. */
export function useDecisionText(currency?: string): (field: FieldId, value: number | null) => string {
  const { t } = useTranslation('decisions');
  const format = useFormat(currency === undefined ? undefined : { currency });
  return (field, value) => {
    if (value === null) return t('save.takenBack');
    const { unit } = decisionFields[field];
    return field === 'marketStudy' ? t(`study.${value}.name`) : format.quantity(value, unit, finestDecimals);
  };
}
