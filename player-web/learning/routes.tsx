import { BookIcon, LearningIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';
import { learningPath } from '../page-paths';

const pages = [
  {
    path: learningPath,
    title: 'player-menu:learning',
    icon: <LearningIcon />,
    component: lazyComponent(() => import('./learning-page'), 'LearningPage'),
  },
  {
    path: '/app/user/glossary',
    title: 'player-menu:glossary',
    icon: <BookIcon />,
    component: lazyComponent(() => import('./glossary-page'), 'GlossaryPage'),
  },
] as const;

export const feature: Feature = {
  pages: pages.map(({ icon, ...page }) => page),
  menu: pages.map(({ path, title, icon }, index) => ({
    modes: ['player', 'game'],
    order: 60 + index,
    path,
    label: title,
    icon,
  })),
};
