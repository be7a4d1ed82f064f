import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDeciding } from '@shared/ui/decisions/deciding';
import { openScreens } from '@shared/ui/decisions/screen-contents';
import { StepButtons } from '@shared/ui/decisions/step-buttons';
import { StudyChoice } from '@shared/ui/decisions/study-choice';
import { OwnDecisions } from './own-decisions';
import { stepPaths } from './step-paths';

/** The last decision of the quarter, for the competitive analysis page. Nothing when no study can be ordered. */
export function StudyOrder(): ReactElement {
  return (
    <OwnDecisions>
      <OpenOrder />
    </OwnDecisions>
  );
}

function OpenOrder(): ReactElement | null {
  const navigate = useNavigate();
  const { workspace, editable } = useDeciding();
  if (!editable || !openScreens(workspace.context.level).includes('competitive-analysis')) return null;
  return (
    <div className="card stack">
      <StudyChoice />
      <StepButtons screen="competitive-analysis" onStep={(step) => void navigate(stepPaths[step])} />
    </div>
  );
}
