import type { i18n } from 'i18next';
import { type ReactElement, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { directionOf, type Language } from '@shared/domain/languages';
import { WhenLoaded } from '@shared/ui/kit/when-loaded';
import { translations } from '@shared/ui/language/language';

const instances = new Map<Language, i18n>();

function translationsIn(language: Language): i18n {
  const instance = instances.get(language) ?? translations.cloneInstance({ lng: language });
  instances.set(language, instance);
  return instance;
}

/** The class reads the game's language, whichever the coach works in. */
export function InLanguage({ language, children }: { language: Language; children: ReactNode }): ReactElement {
  return (
    <I18nextProvider i18n={translationsIn(language)}>
      <div lang={language} dir={directionOf(language)}>
        <WhenLoaded>{children}</WhenLoaded>
      </div>
    </I18nextProvider>
  );
}
