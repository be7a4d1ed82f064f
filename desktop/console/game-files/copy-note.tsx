import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { keptCopyDays } from '@shared/domain/saved-files';

interface CopyNoteProps {
  game: Pick<GameSummary, 'gameType'>;
  /** What will go. */
  children?: string;
}

/** Ends every question that is asked before play is erased. */
export function CopyNote({ game, children }: CopyNoteProps): ReactElement {
  const { t } = useTranslation('game-files');
  return (
    <div className="stack tight">
      {children && <p>{children}</p>}
      <p className="muted">{t(game.gameType === 'coached' ? 'copyKept' : 'noCopyKept', { days: keptCopyDays })}</p>
    </div>
  );
}
