import { FlagIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';
import { reportPath } from '../page-paths';

export const feature: Feature = {
  pages: [
    {
      path: reportPath,
      title: 'player-menu:report',
      game: 'required',
      component: lazyComponent(() => import('./report-page'), 'ReportPage'),
    },
  ],
  menu: [
    { modes: ['game'], group: 'reports', order: 0, path: reportPath, label: 'player-menu:report', icon: <FlagIcon /> },
  ],
};
