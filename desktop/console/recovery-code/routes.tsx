import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

export const feature: Feature = {
  pages: [
    {
      path: '/app/user/recovery-code',
      title: 'recovery-code:title',
      parent: '/app/user/profile',
      component: lazyComponent(() => import('./recovery-code-page'), 'RecoveryCodePage'),
    },
  ],
  mounted: [{ component: lazyComponent(() => import('./print-reminder'), 'PrintReminder') }],
};
