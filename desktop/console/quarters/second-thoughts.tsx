import { Button } from '@blueprintjs/core';
import { PauseIcon, ResetIcon, UndoIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { useConfirm } from '@shared/ui/kit/confirm';
import { CopyNote } from '../game-files/copy-note';
import { currentRoundId } from './current-round';
import { UndoDialog } from './undo-dialog';

/** Pause, undo and restart, for a game that has started. */
export function SecondThoughts({ game }: { game: GameSummary }): ReactElement {
  const { t } = useTranslation(['quarters', 'game-files']);
  const confirm = useConfirm();
  const gameId = game.id;
  const timing = useApi('GET /v1/timing/game/:gameId', { gameId }, { refreshOn: ['game'] }).data;
  const change = useAction('PUT /v1/timing/game/:gameId');
  const restart = useAction('POST /v1/rounds/restart/:gameId', { success: t('restart.done') });
  const [undoing, setUndoing] = useState<GameSummary>();
  const restartText = t(game.practice ? 'restart.endPractice' : 'restart.action');

  const askRestart = async (): Promise<void> => {
    const content = <CopyNote game={game}>{t('restart.warning', { number: game.closedQuarters })}</CopyNote>;
    if (await confirm({ title: restartText, content, danger: !game.practice })) {
      await restart.run({ gameId, query: { round: currentRoundId(game) } });
    }
  };
  return (
    <div className="row tight">
      {game.status === 'playing' && timing?.paused === null && (
        <Button
          variant="minimal"
          icon={<PauseIcon />}
          text={t('pause')}
          onClick={() => void change.run({ gameId, body: { paused: true } })}
        />
      )}
      {game.closedQuarters > 0 && (
        <Button
          variant="minimal"
          icon={<UndoIcon className="flip-rtl" />}
          text={t('undo.title', { quarter: game.closedQuarters })}
          onClick={() => setUndoing(game)}
        />
      )}
      <Button
        variant={game.practice ? 'outlined' : 'minimal'}
        icon={<ResetIcon />}
        text={restartText}
        onClick={() => void askRestart()}
      />
      {undoing && <UndoDialog game={undoing} onClose={() => setUndoing(undefined)} />}
    </div>
  );
}
