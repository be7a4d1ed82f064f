import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

export const feature: Feature = {
  pages: [
    {
      path: '/app/admin/games/:gameId/projector',
      title: 'projector:title',
      frame: 'bare',
      component: lazyComponent(() => import('./projector-page'), 'ProjectorPage'),
    },
  ],
};
