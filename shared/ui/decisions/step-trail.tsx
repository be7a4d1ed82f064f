import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDeciding } from './deciding';
import { StepIcon, toneOf } from './step-icon';
import { stepsAt } from './screen-contents';
import type { StepProps } from './warning-list';

/** Every open screen in order, then the review: where the player is, and a way to any other. */
export function StepTrail({ step, onStep }: StepProps): ReactElement {
  const { t } = useTranslation(['decisions', 'steps']);
  const { workspace, forecast } = useDeciding();

  return (
    <nav className="decision-trail" aria-label={t('flow.steps')}>
      {stepsAt(workspace.context.level).map((stop) => (
        <button
          key={stop}
          ref={stop === step ? centre : undefined}
          type="button"
          data-tone={toneOf(stop)}
          data-warned={forecast.warnings.some((warning) => warning.screen === stop) || undefined}
          aria-current={stop === step && 'step'}
          aria-label={t(`steps:${stop}`)}
          title={t(`steps:${stop}`)}
          onClick={() => onStep(stop)}
        >
          <StepIcon step={stop} />
          <span className="decision-trail-name">{t(`steps:${stop}`)}</span>
        </button>
      ))}
    </nav>
  );
}

function centre(button: HTMLButtonElement | null): void {
  button?.scrollIntoView({ inline: 'center', block: 'nearest' });
}
