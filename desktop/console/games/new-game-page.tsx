import { CalendarIcon, CogIcon, LightningIcon, TimeIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { workshopKeys } from '@shared/domain/workshops';
import { Page } from '@shared/ui/kit/page';
import { CustomGameForm } from './custom-game-form';
import { DemoButton } from './demo-button';
import './games.css';
import { WorkshopForm } from './workshop-form';

const choices = [...workshopKeys, 'custom'] as const;
const icons = { discovery: <LightningIcon />, halfDay: <TimeIcon />, course: <CalendarIcon />, custom: <CogIcon /> };

export function NewGamePage(): ReactElement {
  const { t } = useTranslation(['setup', 'workshops', 'catalogue']);
  const [choice, setChoice] = useState<(typeof choices)[number]>('discovery');
  return (
    <Page title={t('newGame')} action={<DemoButton />}>
      <div className="grid workshop-choices" role="radiogroup" aria-label={t('chooseWorkshop')}>
        {choices.map((key) => (
          <label key={key} className={key === choice ? 'card stack tight workshop-chosen' : 'card stack tight'}>
            <span className="row spread nowrap">
              <span className="icon-badge">{icons[key]}</span>
              <strong className="grow">{t(`workshops:${key}.length`)}</strong>
              <input type="radio" name="workshop" checked={key === choice} onChange={() => setChoice(key)} />
            </span>
            <span className="muted small">{t(`workshops:${key}.description`)}</span>
          </label>
        ))}
      </div>
      {choice === 'custom' ? <CustomGameForm /> : <WorkshopForm key={choice} workshop={choice} />}
    </Page>
  );
}
