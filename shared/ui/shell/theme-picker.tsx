import { TickIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useValue } from '../state/state';
import { appearance, themes } from '../theme/appearance';

export function ThemePicker(): ReactElement {
  const { t } = useTranslation('shell');
  const chosen = useValue(appearance);
  return (
    <fieldset className="theme-picker">
      <legend className="muted small">{t('theme')}</legend>
      {themes.map((theme) => (
        <label key={theme} data-theme={theme} title={t(`themes.${theme}`)}>
          <input
            type="radio"
            name="theme"
            aria-label={t(`themes.${theme}`)}
            checked={theme === chosen.theme}
            onChange={() => appearance.set({ ...chosen, theme })}
          />
          <span>{theme === chosen.theme && <TickIcon />}</span>
        </label>
      ))}
    </fieldset>
  );
}
