import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import './marks.css';

const rules = ['value', 'scores', 'attendance', 'moves', 'resets', 'grants', 'undo'];

export function MarkRules(): ReactElement {
  const { t } = useTranslation('marks');
  return (
    <dl className="mark-rules small">
      {rules.map((rule) => (
        <div key={rule}>
          <dt>{t(`rules.${rule}.name`)}</dt>
          <dd className="muted">{t(`rules.${rule}.text`)}</dd>
        </div>
      ))}
    </dl>
  );
}
