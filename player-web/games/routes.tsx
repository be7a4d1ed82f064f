import { AddIcon, DashboardIcon, GridViewIcon, PeopleIcon, PersonIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';
import { createPath, detailsPath, gamesPath, individualGamesPath } from '../page-paths';

const lists = [
  {
    path: gamesPath,
    title: 'player-menu:games',
    icon: <PeopleIcon />,
    component: lazyComponent(() => import('./games-page'), 'GamesPage'),
  },
  {
    path: individualGamesPath,
    title: 'player-menu:individualGames',
    icon: <PersonIcon />,
    component: lazyComponent(() => import('./individual-games-page'), 'IndividualGamesPage'),
  },
  {
    path: createPath,
    title: 'common:create',
    parent: individualGamesPath,
    icon: <AddIcon />,
    component: lazyComponent(() => import('./create-page'), 'CreatePage'),
  },
  {
    path: '/app/user/dashboard',
    title: 'common:dashboard',
    icon: <DashboardIcon />,
    component: lazyComponent(() => import('./overview-page'), 'OverviewPage'),
  },
] as const;

export const feature: Feature = {
  pages: [
    ...lists.map(({ icon, ...page }) => ({ ...page, game: 'leave' as const })),
    {
      path: detailsPath(':gameId'),
      title: 'player-menu:details',
      parent: gamesPath,
      component: lazyComponent(() => import('./details-page'), 'DetailsPage'),
    },
  ],
  menu: [
    ...lists.map(({ path, title, icon }, order) => ({
      modes: ['player' as const],
      group: 'home' as const,
      label: title,
      path,
      icon,
      order,
    })),
    { modes: ['game'], order: 90, path: gamesPath, label: 'player-menu:allGames', icon: <GridViewIcon /> },
  ],
};
