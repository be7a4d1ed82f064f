import { ComparisonIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';
import { competitionPath as path } from '../page-paths';

export const feature: Feature = {
  pages: [
    {
      path,
      title: 'player-menu:competition',
      game: 'required',
      component: lazyComponent(() => import('./competition-page'), 'CompetitionPage'),
    },
  ],
  menu: [
    { modes: ['game'], group: 'reports', order: 10, path, label: 'player-menu:competition', icon: <ComparisonIcon /> },
  ],
};
