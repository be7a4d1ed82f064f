import { Button } from '@blueprintjs/core';
import { FastForwardIcon, PlayIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import './quarters.css';
import { SecondThoughts } from './second-thoughts';
import { TimingControls } from './timing-controls';
import { usePassQuarter } from './use-pass-quarter';

function StartButtons({ game: { id: gameId, companyCount } }: { game: GameSummary }): ReactElement {
  const { t } = useTranslation('quarters');
  const start = useAction('POST /v1/rounds/pass0/:gameId', { success: t('started') });
  const practise = useAction('POST /v1/rounds/practice/:gameId');
  if (companyCount === 0) return <p className="muted">{t('errors:no-companies')}</p>;
  return (
    <div className="row">
      <Button
        intent="primary"
        size="large"
        icon={<PlayIcon className="flip-rtl" />}
        text={t('start')}
        loading={start.pending}
        onClick={() => void start.run({ gameId })}
      />
      <Button
        variant="outlined"
        text={t('practise')}
        loading={practise.pending}
        onClick={() => void practise.run({ gameId })}
      />
    </div>
  );
}

/** All that moves a game from one quarter to another. */
export function QuarterControls({ game }: { game: GameSummary }): ReactElement {
  const { t } = useTranslation(['quarters', 'timing', 'numbers']);
  const passing = usePassQuarter();
  return (
    <div className="stack tight quarter-controls">
      {game.practice && <p>{t('practiceUnderWay')}</p>}
      {game.status === 'playing' && (
        <TimingControls game={game}>
          <Button
            intent="primary"
            size="large"
            icon={<FastForwardIcon className="flip-rtl" />}
            text={t('pass')}
            onClick={() => passing.ask(game)}
          />
        </TimingControls>
      )}
      {game.status === 'waiting' ? <StartButtons game={game} /> : <SecondThoughts game={game} />}
      {passing.dialog}
    </div>
  );
}
