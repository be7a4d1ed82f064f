import { EndorsedIcon, LightbulbIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '@shared/ui/kit/link-button';
import { ExportButton } from '../exports/export-button';
import { roomPath } from '../games/use-own-games';

/** All that looks back on closed quarters: in the toolbar during the game, in the banner once it is over. */
export function ReviewButtons({ gameId }: { gameId: number }): ReactElement {
  const { t } = useTranslation(['dashboard', 'exports']);
  return (
    <>
      <LinkButton to={`${roomPath(gameId)}/debrief`} icon={<LightbulbIcon />} text={t('debrief')} />
      <LinkButton to={`${roomPath(gameId)}/marks`} icon={<EndorsedIcon />} text={t('exports:marks')} />
      <ExportButton gameId={gameId} />
    </>
  );
}
