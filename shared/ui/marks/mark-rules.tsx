import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { markRules, ruleFigures, type MarkFormula } from '@shared/domain/marks';
import './marks.css';

export function MarkRules({ formula }: { formula: MarkFormula }): ReactElement {
  const { t } = useTranslation('marks');
  return (
    <dl className="mark-rules small">
      {markRules[formula].map((rule) => (
        <div key={rule}>
          <dt>{t(`rules.${rule}.name`)}</dt>
          <dd className="muted">{t(`rules.${rule}.text`, ruleFigures)}</dd>
        </div>
      ))}
    </dl>
  );
}
