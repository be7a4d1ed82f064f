import { FastForwardIcon, PresentationIcon } from '@blueprintjs/icons';
import { lazyComponent, type Feature } from '@shared/ui/routing/feature';

export const feature: Feature = {
  pages: [
    {
      path: '/app/admin/games',
      title: 'setup:followUp',
      component: lazyComponent(() => import('./games-page'), 'GamesPage'),
    },
    {
      path: '/app/admin/new_game',
      title: 'setup:newGame',
      parent: '/app/admin/games',
      component: lazyComponent(() => import('./new-game-page'), 'NewGamePage'),
    },
    {
      path: '/app/admin/pass_trimestre',
      title: 'setup:passQuarter',
      component: lazyComponent(() => import('./pass-page'), 'PassPage'),
    },
  ],
  menu: [
    {
      modes: ['coach'],
      group: 'games',
      order: 1,
      path: '/app/admin/games',
      label: 'setup:followUp',
      icon: <PresentationIcon />,
    },
    {
      modes: ['coach'],
      group: 'games',
      order: 2,
      path: '/app/admin/pass_trimestre',
      label: 'setup:passQuarter',
      icon: <FastForwardIcon className="flip-rtl" />,
    },
  ],
};
