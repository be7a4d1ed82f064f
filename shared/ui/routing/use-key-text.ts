import { useTranslation } from 'react-i18next';

/** Loads the subjects of some `subject:key` texts, and translates them. */
export function useKeyText(keys: string[]): (key: string) => string {
  const { t } = useTranslation([...new Set(['common', ...keys.map((key) => key.replace(/:.*/, ''))])]);
  return (key) => t(key);
}
