import { BookIcon, BoxIcon, FolderCloseIcon, LightningIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

const lists = [
  { name: 'products', icon: <BoxIcon />, component: lazyComponent(() => import('./products-page'), 'ProductsPage') },
  { name: 'events', icon: <LightningIcon />, component: lazyComponent(() => import('./events-page'), 'EventsPage') },
  { name: 'items', icon: <BookIcon />, component: lazyComponent(() => import('./items-page'), 'ItemsPage') },
  { name: 'menu', icon: <FolderCloseIcon />, component: lazyComponent(() => import('./menus-page'), 'MenusPage') },
].map((list) => ({ ...list, path: `/app/super_admin/${list.name}`, title: `office:${list.name}.title` as const }));

export const feature: Feature = {
  pages: lists.map(({ path, title, component }) => ({ path, title, component, superAdmin: true })),
  menu: lists.map(({ path, title, icon }, order) => ({
    modes: ['super-admin'],
    group: 'catalogue',
    order,
    path,
    label: title,
    icon,
  })),
};
