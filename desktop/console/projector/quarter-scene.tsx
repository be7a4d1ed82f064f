import { TickIcon } from '@blueprintjs/icons';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Projection } from '@shared/api/schemas/projection';
import { Countdown } from '@shared/ui/countdown/countdown';
import { useTiming } from '@shared/ui/countdown/use-timing';
import { CompanyLabel, inColourOf } from './company-label';
import { NewsLine } from './news-scene';
import type { SceneProps } from './slides';
import './quarter-scene.css';

const mostNamed = 16;
/** Their heading takes a row. */
const mostAwaited = mostNamed - 2;
const hourMs = 3_600_000;

/** Names while they can be read from the back, then numbers, then the names of the last few again. */
function TeamTiles({ teams }: Pick<Projection, 'teams'>): ReactElement {
  const { t } = useTranslation('projector');
  const awaited = teams.filter(({ ready }) => !ready);
  const onlyAwaited = teams.length > mostNamed && awaited.length > 0 && awaited.length <= mostAwaited;
  const shown = onlyAwaited ? awaited : teams;
  const named = shown.length <= mostNamed;
  const columns = named ? (shown.length > 7 ? 2 : 1) : Math.ceil(Math.sqrt(shown.length * 1.4));
  return (
    <div className="quarter-teams">
      {onlyAwaited && <h2>{t('waitingFor')}</h2>}
      <ul
        className="plain-list"
        data-named={named}
        style={{ '--columns': columns, '--rows': Math.ceil(shown.length / columns) } as CSSProperties}
      >
        {shown.map((team) => (
          <li key={team.number} className="team-tile" data-ready={team.ready} style={inColourOf(team)}>
            {named ? <CompanyLabel company={team} /> : team.number}
            {named && team.ready && <TickIcon title={t('ready')} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function QuarterScene({ gameId, projection }: SceneProps): ReactElement {
  const { t } = useTranslation('projector');
  const { teams, news, currentQuarter } = projection;
  const ready = teams.filter((team) => team.ready).length;
  const { countdown, allReady, scheduled } = useTiming(gameId) ?? {};
  // Hours and days take more room than minutes and seconds.
  const distant = [countdown, allReady, scheduled].every((deadline) => !deadline || deadline.remainingMs >= hourMs);
  const headline = news.find(({ quarter }) => quarter === currentQuarter);
  return (
    <section className="quarter-scene">
      <div className="quarter-board">
        <div className="quarter-tally">
          <h1>{ready > 0 && ready === teams.length ? t('allReady') : t('decide')}</h1>
          <div className="quarter-clock" data-distant={distant}>
            <Countdown gameId={gameId} />
          </div>
          {teams.length > 0 && (
            <>
              <p>
                <b key={ready} className="pop" dir="ltr">
                  {ready}/{teams.length}
                </b>
                {t('teamsReady')}
              </p>
              <div className="quarter-meter">
                <i style={{ width: `${(100 * ready) / teams.length}%` }} />
              </div>
            </>
          )}
        </div>
        <TeamTiles teams={teams} />
      </div>
      {headline && <NewsLine item={headline} />}
    </section>
  );
}
