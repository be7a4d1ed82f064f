import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useDeciding } from '@shared/ui/decisions/deciding';
import { DecisionFlow } from '@shared/ui/decisions/decision-flow';
import type { Step } from '@shared/ui/decisions/screen-contents';
import { LinkButton } from '@shared/ui/kit/link-button';
import { PassQuarter } from '../home/pass-quarter';
import { dashboardPath } from '../page-paths';
import { OwnDecisions } from './own-decisions';
import { stepPaths } from './step-paths';

/** A player alone against bots has nobody to wait for. */
function AfterValidating(): ReactElement {
  const { t } = useTranslation();
  const { game, round } = useDeciding().workspace;
  if (game.gameType === 'individual' && round.status === 'open')
    return <PassQuarter game={game} intent="primary" size="large" />;
  return <LinkButton to={dashboardPath} intent="primary" text={t('dashboard')} />;
}

export function StepPage({ step }: { step: Step }): ReactElement {
  const navigate = useNavigate();
  return (
    <OwnDecisions>
      <DecisionFlow step={step} onStep={(next) => void navigate(stepPaths[next])} afterwards={<AfterValidating />} />
    </OwnDecisions>
  );
}
