import {
  BadgeIcon,
  BankAccountIcon,
  BuildIcon,
  ComparisonIcon,
  CubeIcon,
  IdNumberIcon,
  LabTestIcon,
  MapMarkerIcon,
  VolumeUpIcon,
  PeopleIcon,
  TagIcon,
  TickCircleIcon,
} from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { decisionScreens } from '@shared/domain/decision-fields';
import type { Tone } from '../theme/pillar-icon';
import type { Step } from './screen-contents';

const icons = {
  'human-resources': IdNumberIcon,
  'regional-development': MapMarkerIcon,
  gender: PeopleIcon,
  production: CubeIcon,
  investment: BuildIcon,
  'retail-price': TagIcon,
  marketing: VolumeUpIcon,
  accounting: BankAccountIcon,
  quality: BadgeIcon,
  research: LabTestIcon,
  'competitive-analysis': ComparisonIcon,
  review: TickCircleIcon,
};

export const toneOf = (step: Step): Tone => (step === 'review' ? 'accent' : decisionScreens[step].pillar);

export function StepIcon({ step, size }: { step: Step; size?: number }): ReactElement {
  const Icon = icons[step];
  return <Icon size={size} />;
}
