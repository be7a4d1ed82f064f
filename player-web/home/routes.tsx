import { DashboardIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';
import { dashboardPath } from '../page-paths';

export const feature: Feature = {
  pages: [
    {
      path: dashboardPath,
      title: 'common:dashboard',
      game: 'required',
      component: lazyComponent(() => import('./home-page'), 'HomePage'),
    },
  ],
  menu: [{ modes: ['game'], order: 0, path: dashboardPath, label: 'common:dashboard', icon: <DashboardIcon /> }],
  mounted: [{ modes: ['game'], component: lazyComponent(() => import('./game-watch'), 'GameWatch') }],
  headerWidgets: [{ modes: ['game'], component: lazyComponent(() => import('./header-countdown'), 'HeaderCountdown') }],
};
