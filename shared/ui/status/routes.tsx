import { lazyComponent, type Feature } from '../routing/feature';

const load = (): Promise<typeof import('./status-pages')> => import('./status-pages');
const notFound = { title: 'status:notFound.title', component: lazyComponent(load, 'NotFoundInShell') } as const;

export const feature: Feature = {
  pages: [
    {
      path: '/maintenance',
      title: 'status:maintenance.title',
      frame: 'public',
      component: lazyComponent(load, 'MaintenancePage'),
    },
    {
      path: '/coming-soon',
      title: 'status:comingSoon.title',
      frame: 'public',
      component: lazyComponent(load, 'ComingSoonPage'),
    },
    { ...notFound, path: '*', frame: 'public', component: lazyComponent(load, 'NotFoundPage') },
    { ...notFound, path: '/app/*' },
    { path: '/app/pages/error', title: 'status:error.title', component: lazyComponent(load, 'ErrorInShell') },
  ],
};
