import { readFileSync } from 'node:fs';
import type { Language } from '@shared/domain/languages';

/** One subject's catalogue, for finding controls by their words. */
export const textsOf = (language: Language, subject: string) =>
  JSON.parse(readFileSync(`shared/i18n/${language}/${subject}.json`, 'utf8'));
