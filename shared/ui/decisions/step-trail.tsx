import { memo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDeciding } from './deciding';
import { StepIcon, toneOf } from './step-icon';
import { stepsAt } from './screen-contents';
import type { StepProps } from './warning-list';

/** Every open screen in order, then the review: where the player is, and a way to any other. */
export function StepTrail({ step, onStep }: StepProps): ReactElement {
  const { t } = useTranslation('decisions');
  const { workspace, forecast } = useDeciding();

  return (
    <nav className="decision-trail" aria-label={t('flow.steps')}>
      {stepsAt(workspace.context).map((stop) => (
        <Stop
          key={stop}
          step={stop}
          current={stop === step}
          warned={forecast.warnings.some((warning) => warning.screen === stop)}
          onStep={onStep}
        />
      ))}
    </nav>
  );
}

const Stop = memo(function Stop({ step, current, warned, onStep }: StepProps & { current: boolean; warned: boolean }) {
  const { t } = useTranslation('steps');
  return (
    <button
      ref={current ? centre : undefined}
      type="button"
      data-tone={toneOf(step)}
      data-warned={warned || undefined}
      aria-current={current && 'step'}
      aria-label={t(step)}
      title={t(step)}
      onClick={() => onStep(step)}
    >
      <StepIcon step={step} />
      <span className="decision-trail-name">{t(step)}</span>
    </button>
  );
});

function centre(button: HTMLButtonElement | null): void {
  button?.scrollIntoView({ inline: 'center', block: 'nearest' });
}
