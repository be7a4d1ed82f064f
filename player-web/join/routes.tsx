import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

const component = lazyComponent(() => import('./join-page'), 'JoinPage');

export const feature: Feature = {
  pages: ['/join', '/join/:code'].map((path) => ({ path, title: 'joining:title', frame: 'public', component })),
};
