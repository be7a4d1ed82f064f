import { Button } from '@blueprintjs/core';
import { CrossIcon, LabTestIcon, PresentationIcon, PrintIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import type { Debrief } from '@shared/api/schemas/debrief';
import type { Game } from '@shared/api/schemas/game';
import { LinkButton } from '@shared/ui/kit/link-button';
import { FullScreenButton, ToolButton } from '@shared/ui/shell/tool-buttons';
import { openProjector } from '../native/open-projector';
import { print } from '../native/print';
import { useCast } from './cast';
import { CoverSlide, RaceSlide } from './opening-slides';
import { Deck, type DeckSlide } from './deck';
import { MapSlide, OffersSlide, StancesSlide } from './positioning-slides';
import { ScoresSlide } from './scores-slide';
import { TalkingPointsSlide } from './talking-points-slide';
import { TurningPointSlide } from './turning-point-slide';
import { useKeys } from './use-keys';
import { WhatIfDialog, type Subject } from './what-if-dialog';

const pointsPerSlide = 2;

export function DebriefSlides({ game, debrief }: { game: Game; debrief: Debrief }): ReactElement {
  const { t } = useTranslation('debrief');
  const { pathname, search } = useLocation();
  const cast = useCast(debrief.companies);
  const { companies } = cast;
  const { quarters, turningPoints, talkingPoints } = debrief;
  const [subject, setSubject] = useState<Subject>();
  const askAboutLeader = (): void => setSubject({ companyId: companies[0]?.id ?? 0, quarter: quarters });
  useKeys({ w: askAboutLeader });

  const chapter = (name: string, ...contents: ReactElement[]): DeckSlide[] =>
    contents.map((content) => ({ chapter: t(`chapters.${name}`), content }));
  const pairs = Array.from({ length: Math.ceil(talkingPoints.length / pointsPerSlide) }, (_, index) =>
    talkingPoints.slice(index * pointsPerSlide, (index + 1) * pointsPerSlide),
  );
  const slides = [
    ...chapter('race', <CoverSlide {...{ game, companies, quarters }} />, <RaceSlide {...{ companies, quarters }} />),
    ...chapter(
      'positions',
      <MapSlide companies={companies} mainLever={debrief.mainLever} />,
      <StancesSlide companies={companies} />,
      <OffersSlide companies={companies} />,
    ),
    ...chapter(
      'turns',
      ...turningPoints.map((turn) => <TurningPointSlide {...{ turn, cast }} onWhatIf={setSubject} />),
    ),
    ...chapter('scores', <ScoresSlide companies={companies} />),
    ...chapter('points', ...pairs.map((points) => <TalkingPointsSlide {...{ points, cast }} onWhatIf={setSubject} />)),
  ];

  const tools = (
    <>
      <Button variant="minimal" icon={<LabTestIcon />} text={t('whatIf.title')} onClick={askAboutLeader} />
      <ToolButton label={t('project')} icon={<PresentationIcon />} onClick={() => openProjector(pathname + search)} />
      <FullScreenButton />
      <ToolButton label={t('common:print')} icon={<PrintIcon />} onClick={() => void print()} />
      <LinkButton to={`/app/admin/games/${game.id}`} variant="minimal" icon={<CrossIcon />} aria-label={t('leave')} />
    </>
  );
  return (
    <>
      <Deck slides={slides} tools={tools} />
      {subject && <WhatIfDialog cast={cast} first={subject} onClose={() => setSubject(undefined)} />}
    </>
  );
}
