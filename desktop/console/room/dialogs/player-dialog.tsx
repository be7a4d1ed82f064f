import { Button } from '@blueprintjs/core';
import { EditIcon, KeyIcon, RemoveIcon, SwapHorizontalIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomPlayer } from '@shared/api/schemas/room';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Avatar } from '@shared/ui/kit/avatar';
import { useConfirm } from '@shared/ui/kit/confirm';
import { Modal } from '@shared/ui/kit/modal';
import { CodeDialog } from '../../sign-in-code/code-dialog';
import { ActionList, type RoomAction } from '../action-list';
import { Desertion, desertedBy } from '../desertion';
import { useDialog, useRoom } from '../room-context';
import { RenamePlayerDialog } from './rename-dialog';
import { MoveDialog } from './seat-dialogs';

export function PlayerDialog({ player }: { player: RoomPlayer }): ReactElement {
  const { t } = useTranslation(['room', 'users']);
  const { game, companies } = useRoom();
  const { open, close } = useDialog();
  const confirm = useConfirm();
  const seat = { gameId: game.id, userId: player.id };
  const players = useApi('GET /v1/users_assigned/game/:gameId', { gameId: game.id }).data;
  const isOthers = players?.find(({ id }) => id === player.id)?.managed === false;
  const remove = useAction('DELETE /v1/games/:gameId/players/:userId', { onSuccess: close });
  const issueCode = useAction('POST /v1/games/:gameId/players/:userId/sign_in_code', {
    refresh: false,
    onSuccess: (issued) => open(<CodeDialog issued={issued} language={game.language} onClose={close} />),
  });

  async function askToRemove(): Promise<void> {
    const content = (
      <div className="stack">
        <p>{t('removeHelp', { player: player.displayName })}</p>
        <Desertion game={game} companies={desertedBy(companies, [player.id])} />
      </div>
    );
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
    {
      icon: <EditIcon />,
      text: t('rename'),
      run: () => open(<RenamePlayerDialog player={player} />),
      hidden: isOthers,
    },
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
          disabled={isOthers}
          loading={issueCode.pending}
          onClick={() => void issueCode.run(seat)}
        />
      </div>
      {isOthers && <p className="muted">{t('users:notManaged')}</p>}
      <ActionList actions={actions} />
    </Modal>
  );
}
