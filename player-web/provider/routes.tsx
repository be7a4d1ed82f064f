import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

const component = lazyComponent(() => import('./provider-page'), 'ProviderPage');

// Only the players' client has it: the provider never yields staff.
export const feature: Feature = {
  pages: ['/sign-in/provider', '/sign-in/callback'].map((path) => ({
    path,
    title: 'provider:signingIn',
    frame: 'public',
    component,
  })),
  signInExtras: [{ component: lazyComponent(() => import('./provider-button'), 'ProviderButton') }],
};
