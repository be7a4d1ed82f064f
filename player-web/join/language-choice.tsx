import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { languageNames, languages } from '@shared/domain/languages';
import { chooseLanguage, useLanguage } from '@shared/ui/language/language';

/** Every language in plain sight, for somebody who cannot read the one on screen. */
export function LanguageChoice(): ReactElement {
  const { t } = useTranslation('common');
  const current = useLanguage();
  return (
    <div className="join-languages" role="group" aria-label={t('language')}>
      {languages.map((language) => (
        <Button
          key={language}
          lang={language}
          text={languageNames[language]}
          variant={language === current ? 'outlined' : 'minimal'}
          intent={language === current ? 'primary' : 'none'}
          aria-pressed={language === current}
          onClick={() => void chooseLanguage(language)}
        />
      ))}
    </div>
  );
}
