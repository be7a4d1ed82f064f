import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

export const feature: Feature = {
  mounted: [{ component: lazyComponent(() => import('./reset-requests'), 'ResetRequests') }],
};
