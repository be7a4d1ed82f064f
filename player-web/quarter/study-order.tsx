import type { ReactElement } from 'react';
import { useDeciding } from '@shared/ui/decisions/deciding';
import { openScreens } from '@shared/ui/decisions/screen-contents';
import { StudyChoice } from '@shared/ui/decisions/study-choice';
import { WhenLoaded } from '@shared/ui/kit/when-loaded';
import { OwnDecisions } from './own-decisions';

/** The study to order this quarter, for the competitive analysis page. Nothing when no study can be ordered. */
export function StudyOrder({ className }: { className?: string }): ReactElement {
  return (
    <WhenLoaded>
      <OwnDecisions>
        <OpenOrder className={className} />
      </OwnDecisions>
    </WhenLoaded>
  );
}

function OpenOrder({ className }: { className?: string }): ReactElement | null {
  const { workspace, editable } = useDeciding();
  if (!editable || !openScreens(workspace.context).includes('competitive-analysis')) return null;
  return (
    <div className={className}>
      <StudyChoice />
    </div>
  );
}
