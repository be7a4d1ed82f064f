import { ChartIcon, PeopleIcon, TreeIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';

const icons = { people: PeopleIcon, profit: ChartIcon, planet: TreeIcon };

export type PillarName = keyof typeof icons;
export type Tone = PillarName | 'accent' | 'good' | 'warn' | 'bad';

export function PillarIcon({ pillar, size }: { pillar: PillarName; size?: number }): ReactElement {
  const Icon = icons[pillar];
  return <Icon size={size} />;
}
