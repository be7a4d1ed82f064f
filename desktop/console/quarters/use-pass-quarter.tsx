import { Button, Spinner } from '@blueprintjs/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '@shared/api/errors';
import type { GameSummary } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { Modal } from '@shared/ui/kit/modal';
import { showFailure } from '@shared/ui/kit/toasts';
import { currentRoundId } from './current-round';
import { NotReadyList } from './not-ready-list';

interface PassDialogProps {
  game: GameSummary;
  onClose: () => void;
}

function PassDialog({ game, onClose }: PassDialogProps): ReactElement {
  const { t } = useTranslation('quarters');
  const { id: gameId, currentTrimestre: quarter } = game;
  const starting = game.status === 'waiting';
  const start = useAction('POST /v1/rounds/pass0/:gameId', { success: t('started') });
  const pass = useAction('POST /v1/rounds/pass/:gameId', { success: t('passed', { quarter }) });
  const confirm = async (): Promise<void> => {
    await (starting ? start.run({ gameId }) : pass.run({ gameId, query: { quarter, round: currentRoundId(game) } }));
    onClose();
  };

  if (pass.pending) {
    return (
      <Modal key="waiting" title={t('pleaseWait')}>
        <Spinner aria-label={t('common:loading')} />
        <p className="centered">{t('passing')}</p>
      </Modal>
    );
  }
  return (
    <Modal
      title={starting ? t('confirmStart') : t('confirmPass')}
      onClose={onClose}
      footer={
        <>
          <Button text={t('common:cancel')} onClick={onClose} />
          <Button intent="primary" text={t('common:confirm')} loading={start.pending} onClick={() => void confirm()} />
        </>
      }
    >
      <p>
        <strong dir="auto">{game.name}</strong> · {t('common:quarterNumber', { number: quarter })}
      </p>
      {!starting && quarter === game.nbTurns && <p>{t('lastQuarter')}</p>}
      {!starting && <NotReadyList gameId={gameId} />}
    </Modal>
  );
}

/** `ask` starts a game or passes its quarter, once confirmed in `dialog`. */
export function usePassQuarter(): { ask: (game: GameSummary) => void; dialog: ReactNode } {
  // The game as the coach saw it: if a timer passes the quarter meanwhile, confirming must not pass the next one.
  const [game, setGame] = useState<GameSummary>();
  return {
    ask: (asked) => (asked.status === 'finished' ? showFailure(new ApiError('game-finished')) : setGame(asked)),
    dialog: game && <PassDialog game={game} onClose={() => setGame(undefined)} />,
  };
}
