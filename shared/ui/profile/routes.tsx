import { UserIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '../routing/feature';

const path = '/app/user/profile';

export const feature: Feature = {
  pages: [{ path, title: 'shell:profile', component: lazyComponent(() => import('./profile-page'), 'ProfilePage') }],
  menu: [{ modes: ['player', 'coach', 'super-admin'], order: 85, path, label: 'shell:profile', icon: <UserIcon /> }],
};
