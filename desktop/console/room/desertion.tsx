import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import type { RoomCompany } from '@shared/api/schemas/room';
import { CopyNote } from '../game-files/copy-note';
import { CompanyTags } from '../quarters/company-tags';

/** The companies whose decisions or grants would go if these players left, for `destinationId` or for good. */
export const desertedBy = (companies: RoomCompany[], userIds: number[], destinationId?: number | null): RoomCompany[] =>
  companies.filter(
    ({ id, status, players, unplayedWork }) =>
      unplayedWork &&
      id !== destinationId &&
      status !== 'bot' &&
      players.length > 0 &&
      players.every((player) => userIds.includes(player.id)),
  );

interface DesertionProps {
  game: Pick<GameSummary, 'gameType'>;
  companies: Pick<RoomCompany, 'id' | 'name'>[];
  /** After a draw or a class list, not all of them need go. */
  wording?: 'deserted' | 'mayBeDeserted' | 'desertedIfEmpty';
}

export function Desertion({ game, companies, wording = 'deserted' }: DesertionProps): ReactElement | null {
  const { t } = useTranslation('game-files');
  if (companies.length === 0) return null;
  return (
    <Callout icon={null} intent="warning" className="stack tight" role="status">
      <p>{t(wording)}</p>
      <CompanyTags companies={companies} />
      <CopyNote game={game} />
    </Callout>
  );
}
