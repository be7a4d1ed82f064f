import { createInstance, type i18n, type InitOptions, type TFunction } from 'i18next';
import resourcesToBackend from 'i18next-resources-to-backend';
import type { Language } from '@shared/domain/languages';

const catalogues = import.meta.glob<object>('./*/*.json', { import: 'default' });

async function loadCatalogue(language: string, subject: string): Promise<object> {
  const load = catalogues[`./${language}/${subject}.json`];
  if (!load) throw new Error(`No catalogue ${language}/${subject}`);
  return load();
}

/** An i18next instance that fetches each subject's catalogue when it is first needed. */
export const createTranslations = (): i18n => createInstance().use(resourcesToBackend(loadCatalogue));

/** The first subject is the one that keys without a `subject:` prefix are looked up in. */
export const translationOptions = (language: Language, subjects: readonly string[]): InitOptions => ({
  lng: language,
  ns: [...subjects],
  defaultNS: subjects[0],
  // Every catalogue is complete, so a phone never downloads a second language.
  fallbackLng: false,
  // The result is text: whatever puts it in a page or a mail escapes it there.
  interpolation: { escapeValue: false },
  saveMissing: true,
  missingKeyHandler: (_languages, subject, key) => console.error(`Missing translation ${subject}:${key}`),
});

export const translatorFor = (language: Language, subjects: readonly string[]): Promise<TFunction> =>
  createTranslations().init(translationOptions(language, subjects));
