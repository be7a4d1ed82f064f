import { DatabaseIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

const path = '/app/super_admin/backups';
const title = 'backups:title';
const warning = { component: lazyComponent(() => import('./backup-warning'), 'BackupWarning') };

export const feature: Feature = {
  mounted: [warning],
  signInExtras: [warning],
  pages: [{ path, title, superAdmin: true, component: lazyComponent(() => import('./backups-page'), 'BackupsPage') }],
  menu: [{ modes: ['super-admin'], group: 'host', order: 2, path, label: title, icon: <DatabaseIcon /> }],
};
