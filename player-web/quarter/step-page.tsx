import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { DecisionFlow } from '@shared/ui/decisions/decision-flow';
import type { Step } from '@shared/ui/decisions/screen-contents';
import { LinkButton } from '@shared/ui/kit/link-button';
import { OwnDecisions } from './own-decisions';
import { dashboardPath, stepPaths } from './step-paths';

export function StepPage({ step }: { step: Step }): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  return (
    <OwnDecisions>
      <DecisionFlow
        step={step}
        onStep={(next) => void navigate(stepPaths[next])}
        afterwards={<LinkButton to={dashboardPath} intent="primary" text={t('dashboard')} />}
      />
    </OwnDecisions>
  );
}
