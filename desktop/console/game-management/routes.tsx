import { ApplicationsIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

const path = '/app/super_admin/games';
const title = 'office:games.title';

export const feature: Feature = {
  pages: [{ path, title, component: lazyComponent(() => import('./management-page'), 'ManagementPage') }],
  menu: [{ modes: ['coach', 'super-admin'], group: 'games', order: 3, path, label: title, icon: <ApplicationsIcon /> }],
};
