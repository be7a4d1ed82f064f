import { type Feature, lazyComponent } from '../routing/feature';

export const DecisionSync = lazyComponent(() => import('./decision-sync'), 'DecisionSync');

export const feature: Feature = {
  mounted: [{ component: DecisionSync }],
};
