import { useTranslation } from 'react-i18next';
import type { Workspace } from '@shared/api/schemas/decision';
import type { FieldId } from '@shared/domain/decision-fields';

type LastValue = (field: FieldId, write: (value: number) => string) => string | undefined;

/** What a field played at last quarter, with what was asked if the bank cut it. */
export function useLastValue({ lastValues, lastGranted }: Pick<Workspace, 'lastValues' | 'lastGranted'>): LastValue {
  const { t } = useTranslation('decisions');
  return (field, write) => {
    if (!lastValues) return undefined;
    const [asked, granted] = [write(lastValues[field]), lastGranted[field]];
    return granted === undefined ? asked : t('field.cut', { granted: write(granted), asked });
  };
}
