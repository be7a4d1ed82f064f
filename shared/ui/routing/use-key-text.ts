import { useTranslation } from 'react-i18next';

export const subjectOf = (key: string): string => key.replace(/:.*/, '');

/** Loads the subjects of some `subject:key` texts, and translates them. */
export function useKeyText(keys: string[]): (key: string) => string {
  const { t } = useTranslation([...new Set(['common', ...keys.map(subjectOf)])]);
  return (key) => t(key);
}
