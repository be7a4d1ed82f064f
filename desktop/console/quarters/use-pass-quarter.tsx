import { Button, Spinner } from '@blueprintjs/core';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '@shared/api/errors';
import type { GameSummary } from '@shared/api/schemas/game';
import { isUnreachable } from '@shared/ui/data/query-client';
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
  const { id: gameId, currentQuarter: quarter } = game;
  const starting = game.status === 'waiting';
  const start = useAction('POST /v1/rounds/pass0/:gameId', { success: t('started'), onSuccess: onClose });
  const pass = useAction('POST /v1/rounds/pass/:gameId', { success: t('passed', { quarter }), onSuccess: onClose });
  const confirm = (): Promise<unknown> =>
    starting ? start.run({ gameId }) : pass.run({ gameId, query: { quarter, round: currentRoundId(game) } });
  // After a lost answer it stays, so that confirming again cannot pass a second quarter.
  const refused = [start.error, pass.error].some((error) => error && !isUnreachable(error));
  useEffect(() => {
    if (refused) onClose();
  }, [refused, onClose]);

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
      {!starting && quarter === game.quarterCount && <p>{t('lastQuarter')}</p>}
      {!starting && <NotReadyList gameId={gameId} />}
    </Modal>
  );
}

/** `ask` starts a game or passes its quarter, once confirmed in `dialog`. */
export function usePassQuarter(): { ask: (game: GameSummary) => void; dialog: ReactNode } {
  // The game as the coach saw it: if a timer passes the quarter meanwhile, confirming must not pass the next one.
  const [game, setGame] = useState<GameSummary>();
  function ask(asked: GameSummary): void {
    if (asked.status === 'finished') showFailure(new ApiError('game-finished'));
    else if (asked.companyCount === 0) showFailure(new ApiError('no-companies'));
    else setGame(asked);
  }
  return { ask, dialog: game && <PassDialog game={game} onClose={() => setGame(undefined)} /> };
}
