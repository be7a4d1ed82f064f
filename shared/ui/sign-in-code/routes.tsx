import { lazyComponent, type Feature } from '../routing/feature';

export const feature: Feature = {
  pages: [
    {
      path: '/code',
      title: 'sign-in-code:title',
      frame: 'public',
      component: lazyComponent(() => import('./code-page'), 'CodePage'),
    },
  ],
};
