import { Button } from '@blueprintjs/core';
import { ArrowLeftIcon, ArrowRightIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { DecisionScreen } from '@shared/domain/decision-fields';
import { useConfirm } from '../kit/confirm';
import { useCommitments } from './commitments';
import { useDeciding } from './deciding';
import { commitments, neighbours, type Step } from './screen-contents';

interface StepButtonsProps {
  screen: DecisionScreen;
  onStep: (step: Step) => void;
}

export function StepButtons({ screen, onStep }: StepButtonsProps): ReactElement {
  const { t } = useTranslation(['decisions', 'steps']);
  const confirm = useConfirm();
  const listCommitments = useCommitments();
  const { workspace, editable } = useDeciding();
  const { previous, next, isOpen } = neighbours(screen, workspace.context);
  const mustConfirm = editable && isOpen && screen in commitments;
  const nextText = next === 'review' ? t('steps:review') : t('flow.next', { screen: t(`steps:${next}`) });

  async function goOn(): Promise<void> {
    // Leaving would drop a number that was typed but not understood.
    const unsettled = document.querySelector<HTMLElement>('.decision-field [aria-invalid="true"]');
    if (unsettled) return unsettled.focus();
    if (!mustConfirm || (await confirm({ title: t('flow.confirmStep'), content: listCommitments([screen]) })))
      onStep(next);
  }

  return (
    <div className="decision-buttons">
      {previous && (
        <Button
          size="large"
          icon={<ArrowLeftIcon className="flip-rtl" />}
          aria-label={t('flow.back')}
          onClick={() => onStep(previous)}
        />
      )}
      <Button
        size="large"
        intent="primary"
        endIcon={<ArrowRightIcon className="flip-rtl" />}
        text={mustConfirm ? t('flow.validateStep') : nextText}
        onClick={() => void goOn()}
      />
    </div>
  );
}
