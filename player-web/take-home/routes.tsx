import { DocumentIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';
import { takeHomePath as path } from '../page-paths';

export const feature: Feature = {
  pages: [
    {
      path,
      title: 'player-menu:takeHome',
      game: 'required',
      component: lazyComponent(() => import('./take-home-page'), 'TakeHomePage'),
    },
  ],
  menu: [{ modes: ['game'], group: 'reports', order: 9, path, label: 'player-menu:takeHome', icon: <DocumentIcon /> }],
};
