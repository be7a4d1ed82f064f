import { LockIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { decisionFields, type DecisionScreen, openFields } from '@shared/domain/decision-fields';
import { levels } from '@shared/domain/scenario';
import { FigureGrid } from '../numbers/figure';
import { useDeciding, useOpenSheet } from './deciding';
import { DecisionField } from './decision-field';
import { screenFigures } from './screen-contents';
import { StudyChoice } from './study-choice';

function ScreenFigures({ screen }: { screen: DecisionScreen }): ReactElement {
  const { workspace, forecast } = useDeciding();
  return <FigureGrid ids={screenFigures[screen]} values={forecast.metrics} previous={workspace.lastResult} />;
}

/** One screen's open fields, the figures they move, and what later levels will add. */
export function ScreenForm({ screen }: { screen: DecisionScreen }): ReactElement {
  const { t } = useTranslation(['decisions', 'fields']);
  const { workspace } = useOpenSheet();
  const { level } = workspace.context;
  const opening = levels
    .filter((later) => later > level && later <= workspace.game.levelMax)
    .map((later) => ({ later, fields: openFields(later, screen).filter((id) => decisionFields[id].level === later) }))
    .filter(({ fields }) => fields.length > 0);

  return (
    <>
      <div className="grid decision-fields">
        {openFields(level, screen).map((field) => (
          <div key={field} className="card">
            {field === 'marketStudy' ? <StudyChoice /> : <DecisionField field={field} />}
          </div>
        ))}
      </div>
      {opening.map(({ later, fields }) => (
        <p key={later} className="muted small">
          <LockIcon size={12} />{' '}
          {t('field.locked', { level: later, fields: fields.map((id) => t(`fields:${id}.label`)).join(' · ') })}
        </p>
      ))}
      {screenFigures[screen].length > 0 && (
        <section className="card stack">
          <h2>{t('forecast.figures')}</h2>
          <ScreenFigures screen={screen} />
        </section>
      )}
    </>
  );
}
