import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

export const feature: Feature = {
  pages: [
    {
      path: '/check',
      title: 'network:title',
      frame: 'public',
      component: lazyComponent(() => import('./reached-page'), 'ReachedPage'),
    },
  ],
};
