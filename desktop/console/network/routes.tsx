import { CellTowerIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

const path = '/app/admin/network';

export const feature: Feature = {
  pages: [{ path, title: 'network:title', component: lazyComponent(() => import('./network-page'), 'NetworkPage') }],
  menu: [{ modes: ['coach'], order: 80, path, label: 'network:title', icon: <CellTowerIcon /> }],
};
