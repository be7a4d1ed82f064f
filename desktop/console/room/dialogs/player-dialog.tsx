import { Button } from '@blueprintjs/core';
import { EditIcon, KeyIcon, RemoveIcon, SwapHorizontalIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomPlayer } from '@shared/api/schemas/room';
import { useAction } from '@shared/ui/data/use-action';
import { Avatar } from '@shared/ui/kit/avatar';
import { useConfirm } from '@shared/ui/kit/confirm';
import { Modal } from '@shared/ui/kit/modal';
import { CodeDialog } from '../../sign-in-code/code-dialog';
import { ActionList, type RoomAction } from '../action-list';
import { useDialog, useRoom } from '../room-context';
import { RenamePlayerDialog } from './rename-dialog';
import { MoveDialog } from './seat-dialogs';

export function PlayerDialog({ player }: { player: RoomPlayer }): ReactElement {
  const { t } = useTranslation('room');
  const { game } = useRoom();
  const { open, close } = useDialog();
  const confirm = useConfirm();
  const seat = { gameId: game.id, userId: player.id };
  const remove = useAction('DELETE /v1/games/:gameId/players/:userId', { onSuccess: close });
  const issueCode = useAction('POST /v1/games/:gameId/players/:userId/sign_in_code', {
    refresh: false,
    onSuccess: (issued) => open(<CodeDialog issued={issued} language={game.language} onClose={close} />),
  });

  async function askToRemove(): Promise<void> {
    const content = t('removeHelp', { player: player.displayName });
    if (await confirm({ title: t('remove'), content, confirmText: t('common:remove'), danger: true }))
      await remove.run(seat);
  }

  const actions: RoomAction[] = [
    {
      icon: <SwapHorizontalIcon />,
      text: t('move'),
      run: () => open(<MoveDialog player={player} />),
      hidden: game.status === 'finished',
    },
    { icon: <EditIcon />, text: t('rename'), run: () => open(<RenamePlayerDialog player={player} />) },
    { icon: <RemoveIcon />, text: t('remove'), run: askToRemove, danger: true },
  ];
  return (
    <Modal title={<bdi>{player.displayName}</bdi>} onClose={close} closeOnOutsideClick>
      <div className="row room-account">
        <Avatar person={player} size={56} />
        <p className="grow">
          <span className="muted">{t('common:username')}</span>
          <br />
          <bdi className="figure">{player.username}</bdi>
        </p>
        <Button
          intent="primary"
          icon={<KeyIcon />}
          text={t('signInCode')}
          loading={issueCode.pending}
          onClick={() => void issueCode.run(seat)}
        />
      </div>
      <ActionList actions={actions} />
    </Modal>
  );
}
