import { PresentationIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Projection } from '@shared/api/schemas/projection';
import { useProjectorIsOpen } from '../projector/projector-window';
import { SlideButtons } from '../projector/slide-buttons';
import { useProjection, useSlideshow } from '../projector/use-slideshow';
import { useRoom } from './room-context';

function Buttons({ gameId, projection }: { gameId: number; projection: Projection }): ReactElement {
  return <SlideButtons slideshow={useSlideshow(gameId, projection)} />;
}

function Remote({ gameId }: { gameId: number }): ReactElement {
  const { t } = useTranslation('projector');
  const projection = useProjection(gameId).data;
  return (
    <nav className="card row tight room-remote" aria-label={t('title')}>
      <PresentationIcon />
      <b className="grow">{t('title')}</b>
      {projection && <Buttons gameId={gameId} projection={projection} />}
    </nav>
  );
}

/** Turns the slides of a projector that is on another display. */
export function ProjectorRemote(): ReactElement | null {
  const gameId = useRoom().game.id;
  return useProjectorIsOpen(gameId) ? <Remote gameId={gameId} /> : null;
}
