import { ImportIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

const path = '/app/admin/class_list';
const label = 'class-lists:menu';

export const feature: Feature = {
  pages: [{ path, title: label, component: lazyComponent(() => import('./class-list-page'), 'ClassListPage') }],
  menu: [{ modes: ['coach', 'super-admin'], group: 'users', order: 2, path, label, icon: <ImportIcon /> }],
};
