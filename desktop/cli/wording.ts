import { StartupError } from '@server/system/startup-error';
import { defaultLanguage, languages, type Language } from '@shared/domain/languages';
import { limits } from '@shared/domain/limits';
import { translatorFor } from '@shared/i18n/translator';

type Details = Record<string, unknown>;

let chosen = defaultLanguage;
let translate: (key: string, details?: Details) => string = (key) => key;

/** What the command and the desktop app say, in the language last chosen. */
export const t = (key: string, details?: Details): string => translate(`desktop:${key}`, details);

export const chosenLanguage = (): Language => chosen;

/** Takes the first of these locales, such as `fr-TN`, that has a catalogue. */
export async function chooseLanguage(locales: string[]): Promise<void> {
  const [language = defaultLanguage] = locales.flatMap((locale) =>
    languages.filter((known) => known === locale.split('-')[0]),
  );
  const translator = await translatorFor(language, ['desktop']);
  chosen = language;
  translate = (key, details = {}) => translator(key, details);
}

/** A mistake on the command line, already worded. */
export class UsageError extends Error {}

export function explain(error: unknown): string {
  if (error instanceof StartupError) {
    const { code, details } = error;
    return code === 'invalid-account' ? t(`startup.${code}.${details.field}`, limits) : t(`startup.${code}`, details);
  }
  if (error instanceof UsageError) return error.message;
  return t('startup.unexpected', { reason: error instanceof Error ? error.stack : error });
}
