import { CogIcon, HistoryIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

const pages = [
  {
    path: '/app/super_admin/settings',
    title: 'office:settings.title',
    icon: <CogIcon />,
    component: lazyComponent(() => import('./settings-page'), 'SettingsPage'),
  },
  {
    path: '/app/super_admin/log',
    title: 'office:staffLog',
    icon: <HistoryIcon />,
    component: lazyComponent(() => import('./staff-log-page'), 'StaffLogPage'),
  },
] as const;

export const feature: Feature = {
  pages: pages.map(({ path, title, component }) => ({ path, title, component, superAdmin: true })),
  menu: pages.map(({ path, title, icon }, order) => ({
    modes: ['super-admin'],
    group: 'host',
    order,
    path,
    label: title,
    icon,
  })),
};
