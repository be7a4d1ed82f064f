import type { Language } from '@shared/domain/languages';
import { arabic } from './words/arabic';
import { chinese } from './words/chinese';
import { english } from './words/english';
import { french } from './words/french';
import { german } from './words/german';
import { indonesian } from './words/indonesian';
import type { ListWords } from './words/list-words';
import { spanish } from './words/spanish';

const byLanguage: Record<Language, ListWords> = {
  en: english,
  fr: french,
  ar: arabic,
  de: german,
  es: spanish,
  id: indonesian,
  zh: chinese,
};

/** A pattern for that kind of word in every language, since a list is often in another than the console. */
export const anyOf = (kind: (words: ListWords) => string | undefined): string =>
  `(?:${Object.values(byLanguage).map(kind).filter(Boolean).join('|')})`;
