import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

export const feature: Feature = {
  pages: [
    {
      path: '/app/admin/games/:gameId',
      title: 'room:title',
      parent: '/app/admin/games',
      component: lazyComponent(() => import('./room-page'), 'RoomPage'),
    },
  ],
};
