import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

export const feature: Feature = {
  pages: [
    {
      path: '/app/admin/games/:gameId/marks',
      title: 'exports:marks',
      parent: '/app/admin/games',
      component: lazyComponent(() => import('./marks-page'), 'MarksPage'),
    },
  ],
};
