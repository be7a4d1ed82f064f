import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

export const feature: Feature = {
  headerWidgets: [{ component: lazyComponent(() => import('./role-switch'), 'RoleSwitch') }],
};
