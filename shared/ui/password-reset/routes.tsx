import { lazyComponent, type Feature } from '../routing/feature';

const component = lazyComponent(() => import('./reset-page'), 'ResetPage');

export const feature: Feature = {
  pages: ['/reset-password', '/reset-firebase', '/reset-password-firebase'].map((path) => ({
    path,
    title: 'password-reset:title',
    frame: 'public',
    component,
  })),
};
