import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

export const feature: Feature = {
  mounted: [{ modes: ['game'], component: lazyComponent(() => import('./coach-message'), 'CoachMessage') }],
};
