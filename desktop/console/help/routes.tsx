import { ManualIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';
import { helpPath } from '../../preload/bridge';

const page = { title: 'help:title', component: lazyComponent(() => import('./help-page'), 'HelpPage') } as const;

export const feature: Feature = {
  pages: [
    { ...page, path: helpPath },
    { ...page, path: `${helpPath}/:name`, title: 'help:reference', parent: helpPath },
  ],
  menu: [{ modes: ['coach', 'super-admin'], order: 88, path: helpPath, label: page.title, icon: <ManualIcon /> }],
};
