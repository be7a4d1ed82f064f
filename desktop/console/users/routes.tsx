import { PeopleIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

const label = 'common:groups.users';
const entry = { group: 'users', order: 1, label, icon: <PeopleIcon /> } as const;

export const feature: Feature = {
  pages: [
    { path: '/app/admin/users', title: label, component: lazyComponent(() => import('./users-page'), 'PlayersPage') },
    {
      path: '/app/super_admin/users',
      title: label,
      superAdmin: true,
      component: lazyComponent(() => import('./users-page'), 'AllUsersPage'),
    },
  ],
  menu: [
    { ...entry, modes: ['coach'], path: '/app/admin/users' },
    { ...entry, modes: ['super-admin'], path: '/app/super_admin/users' },
  ],
};
