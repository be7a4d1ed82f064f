import { TranslateIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { languageNames, languages, type Language } from '@shared/domain/languages';
import { chooseLanguage, useLanguage } from './language';
import './language-select.css';

export function LanguageSelect(): ReactElement {
  const { t } = useTranslation('common');
  return (
    <label className="language-select">
      <TranslateIcon />
      <select
        aria-label={t('language')}
        value={useLanguage()}
        onChange={(event) => void chooseLanguage(event.target.value as Language)}
      >
        {languages.map((language) => (
          <option key={language} value={language} lang={language}>
            {languageNames[language]}
          </option>
        ))}
      </select>
    </label>
  );
}
