import { Button, type ButtonProps } from '@blueprintjs/core';
import { PlayIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { ApiError } from '@shared/api/errors';
import type { GameSummary } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { useOutbox } from '@shared/ui/decisions/account-outbox';
import { showFailure } from '@shared/ui/kit/toasts';
import { reportPath } from '../page-paths';

/** The player of an individual game closes their own quarters. */
export function PassQuarter({ game, ...button }: { game: GameSummary } & ButtonProps): ReactElement {
  const { t } = useTranslation('player-menu');
  const navigate = useNavigate();
  const outbox = useOutbox();
  const pass = useAction('POST /v1/rounds/pass/:gameId', { onSuccess: () => navigate(reportPath, { replace: true }) });
  const quarter = game.currentQuarter;

  async function play(): Promise<void> {
    if ((await outbox.flush()) !== 'sent') return showFailure(new ApiError('unreachable'));
    await pass.run({ gameId: game.id, query: { quarter, round: game.rounds[quarter - 1]?.id } });
  }

  return (
    <Button
      icon={<PlayIcon className="flip-rtl" />}
      text={t('playQuarter', { quarter })}
      loading={pass.pending}
      onClick={() => void play()}
      {...button}
    />
  );
}
