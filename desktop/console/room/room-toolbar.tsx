import { Button } from '@blueprintjs/core';
import {
  CalendarIcon,
  CellTowerIcon,
  ChatIcon,
  CogIcon,
  DashboardIcon,
  GridViewIcon,
  HistoryIcon,
  LightningIcon,
  MoreIcon,
  PresentationIcon,
  ShareIcon,
} from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dropdown } from '@shared/ui/kit/dropdown';
import { useProject } from '../projector/projector-window';
import { ActionList, type RoomAction } from './action-list';
import { LogDialog, NetworkDialog, GameScreen } from './dialogs/framed-dialogs';
import { JoinDialog } from './dialogs/join-dialog';
import { MessageDialog } from './dialogs/message-dialog';
import { useDialog, useRoom } from './room-context';

export function RoomToolbar(): ReactElement {
  const { t } = useTranslation(['room', 'projector', 'network', 'setup']);
  const { game } = useRoom();
  const { open } = useDialog();
  const project = useProject(game.id);

  // What looks back on the game. Each gets a button of its own once there is a result.
  const reviews: RoomAction[] = [
    { icon: <DashboardIcon />, text: t('common:dashboard'), run: () => open(<GameScreen kind="dashboard" />) },
  ];
  const others: RoomAction[] = [
    { icon: <GridViewIcon />, text: t('joinCode'), run: () => open(<JoinDialog />), hidden: game.status !== 'playing' },
    { icon: <ShareIcon />, text: t('projectorWindow'), run: () => project(true) },
    { icon: <CogIcon />, text: t('setup:actions.configuration'), run: () => open(<GameScreen kind="configuration" />) },
    { icon: <LightningIcon />, text: t('setup:actions.events'), run: () => open(<GameScreen kind="events" />) },
    { icon: <CalendarIcon />, text: t('setup:actions.schedule'), run: () => open(<GameScreen kind="schedule" />) },
    { icon: <CellTowerIcon />, text: t('network:title'), run: () => open(<NetworkDialog />) },
    { icon: <HistoryIcon />, text: t('gameLog'), run: () => open(<LogDialog />) },
  ];

  return (
    <>
      <Button icon={<PresentationIcon />} text={t('projector:title')} onClick={() => project()} />
      <Button icon={<ChatIcon />} text={t('message')} onClick={() => open(<MessageDialog />)} />
      {game.closedQuarters > 0 &&
        reviews.map(({ icon, text, run }) => <Button key={text} icon={icon} text={text} onClick={run} />)}
      <Dropdown label={t('more')} button={{ icon: <MoreIcon />, variant: 'solid' }}>
        {(close) => (
          <ActionList actions={game.closedQuarters > 0 ? others : [...reviews, ...others]} onChoose={close} />
        )}
      </Dropdown>
    </>
  );
}
