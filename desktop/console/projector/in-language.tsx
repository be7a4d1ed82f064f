import type { i18n } from 'i18next';
import { Suspense, useDeferredValue, type ReactElement, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { directionOf, type Language } from '@shared/domain/languages';
import { translations } from '@shared/ui/language/language';

const instances = new Map<Language, i18n>();

function translationsIn(language: Language): i18n {
  const instance = instances.get(language) ?? translations.cloneInstance({ lng: language });
  instances.set(language, instance);
  return instance;
}

/** The class reads the game's language, whichever the coach works in. */
export function InLanguage({ language, children }: { language: Language; children: ReactNode }): ReactElement {
  // Deferred content waits for its texts with no fallback, which React would keep up for 300 ms.
  const mounted = useDeferredValue(true, false);
  return (
    <I18nextProvider i18n={translationsIn(language)}>
      <div lang={language} dir={directionOf(language)}>
        <Suspense>{mounted && children}</Suspense>
      </div>
    </I18nextProvider>
  );
}
