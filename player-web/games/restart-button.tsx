import { Button, type ButtonProps } from '@blueprintjs/core';
import { ResetIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { useConfirm } from '@shared/ui/kit/confirm';
import { useOpenGame } from '../join/use-entry';
import { isRestarting } from './restarting';

/** An individual game that a coach set up is not the player's to replace. */
export const isOwnGame = ({ gameType, admin }: GameSummary): boolean => gameType === 'individual' && admin.length === 0;

export function RestartButton({ gameId, ...button }: { gameId: number } & ButtonProps): ReactElement {
  const { t } = useTranslation('lobby');
  const confirm = useConfirm();
  const openGame = useOpenGame();
  const restart = useAction('POST /v1/individual_games/:gameId/restart', { onSuccess: ({ id }) => openGame(id) });

  async function startAgain(): Promise<void> {
    const title = t('restart');
    if (!(await confirm({ title, content: t('resultsLost'), confirmText: title, danger: true }))) return;
    isRestarting.set(true);
    await restart.run({ gameId });
    isRestarting.set(false);
  }

  return (
    <Button
      icon={<ResetIcon />}
      text={t('restart')}
      loading={restart.pending}
      onClick={() => void startAgain()}
      {...button}
    />
  );
}
