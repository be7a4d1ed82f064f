export const languages = ['en', 'fr', 'ar', 'de', 'es', 'id', 'zh'] as const;
export type Language = (typeof languages)[number];

export const defaultLanguage: Language = 'en';

/** Each in its own script, so that a person can find theirs whatever the page is showing. */
export const languageNames: Record<Language, string> = {
  en: 'English',
  fr: 'Français',
  ar: 'العربية',
  de: 'Deutsch',
  es: 'Español',
  id: 'Indonesia',
  zh: '简体中文',
};

export const directionOf = (language: Language): 'ltr' | 'rtl' => (language === 'ar' ? 'rtl' : 'ltr');
