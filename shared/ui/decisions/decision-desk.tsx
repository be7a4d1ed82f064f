import { type ReactElement, useRef, useState } from 'react';
import { DecisionFlow } from './decision-flow';
import { DecisionsProvider } from './decisions-provider';
import { SaveNotices } from './save-notices';
import type { Step } from './screen-contents';

/** A company's whole quarter in one place, for a coach who enters a team's decisions in a dialog. */
export function DecisionDesk({ companyId }: { companyId: number }): ReactElement {
  const [step, setStep] = useState<Step>('human-resources');
  const top = useRef<HTMLDivElement>(null);

  function go(next: Step): void {
    setStep(next);
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top} className="stack decision-desk">
      <DecisionsProvider companyId={companyId}>
        <SaveNotices />
        <DecisionFlow step={step} onStep={go} />
      </DecisionsProvider>
    </div>
  );
}
