import { useTranslation } from 'react-i18next';
import { decisionFields, type FieldId } from '@shared/domain/decision-fields';
import { useFormat } from '../numbers/use-format';

/** Writes a decision's value exactly, with its unit. */
export function useDecisionText(): (field: FieldId, value: number) => string {
  const { t } = useTranslation('decisions');
  const format = useFormat();
  return (field, value) => {
    const { unit, decimals } = decisionFields[field];
    return field === 'marketStudy' ? t(`study.${value}.name`) : format.quantity(value, unit, decimals);
  };
}
