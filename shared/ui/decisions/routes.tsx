import { type Feature, lazyComponent } from '../routing/feature';

export const feature: Feature = {
  mounted: [{ component: lazyComponent(() => import('./decision-sync'), 'DecisionSync') }],
};
