import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

export const feature: Feature = {
  pages: [
    {
      path: '/app/admin/games/:gameId/debrief',
      title: 'dashboard:debrief',
      frame: 'bare',
      component: lazyComponent(() => import('./debrief-page'), 'DebriefPage'),
    },
  ],
};
