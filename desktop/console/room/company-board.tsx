import { Button } from '@blueprintjs/core';
import { DesktopIcon, NewPersonIcon, PeopleIcon, RandomIcon } from '@blueprintjs/icons';
import { useDeferredValue, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { companyStatuses, type RoomCompany } from '@shared/api/schemas/room';
import { Dropdown } from '@shared/ui/kit/dropdown';
import { matchesSearch } from '@shared/ui/kit/matches-search';
import { SearchInput } from '@shared/ui/kit/search-input';
import { ActionList, type RoomAction } from './action-list';
import { CompanyCard, statusLooks } from './company-card';
import { RivalsDialog } from './dialogs/bot-dialogs';
import { DrawDialog } from './dialogs/draw-dialog';
import { NewPlayerDialog, TeamDialog } from './dialogs/seat-dialogs';
import { useDialog, useRoom } from './room-context';

const filters = [...companyStatuses, 'trouble'] as const;
type Filter = (typeof filters)[number];

// A screenful is drawn at once, and the rest of a large class without holding up a click.
const firstDrawn = 16;
const searchableFrom = 9;

const passes = ({ status, standing }: RoomCompany, filter: Filter): boolean =>
  filter === 'trouble' ? standing?.inTrouble === true : status === filter;

const namesOf = ({ name, players }: RoomCompany): string =>
  [name, ...players.flatMap(({ displayName, username }) => [displayName, username])].join(' ');

const placeOf = ({ standing }: RoomCompany): number => standing?.rank ?? Number.MAX_SAFE_INTEGER;

function TeamsMenu(): ReactElement {
  const { t } = useTranslation('room');
  const { game, companies } = useRoom();
  const { open } = useDialog();
  const nobody = companies.every(({ players }) => players.length === 0);
  const actions: RoomAction[] = [
    {
      icon: <RandomIcon />,
      text: t('draw.title'),
      run: () => open(<DrawDialog />),
      hidden: nobody || game.closedQuarters > 0,
    },
    { icon: <PeopleIcon />, text: t('formTeam'), run: () => open(<TeamDialog />), hidden: nobody },
    { icon: <NewPersonIcon />, text: t('addPlayer'), run: () => open(<NewPlayerDialog />) },
    { icon: <DesktopIcon />, text: t('addBots'), run: () => open(<RivalsDialog />) },
  ];
  return (
    <Dropdown label={t('teams')} button={{ icon: <PeopleIcon />, text: t('teams'), variant: 'solid' }}>
      {(close) => <ActionList actions={actions} onChoose={close} />}
    </Dropdown>
  );
}

export function CompanyBoard(): ReactElement {
  const { t } = useTranslation('room');
  const { game, companies } = useRoom();
  const [chosen, setChosen] = useState<Filter>();
  const [search, setSearch] = useState('');
  const most = useDeferredValue(Infinity, firstDrawn);
  const playing = game.status === 'playing';
  const filter = playing ? chosen : undefined;
  const shown = companies.filter(
    (company) => (!filter || passes(company, filter)) && (!search || matchesSearch(namesOf(company), search)),
  );
  if (game.status === 'finished') shown.sort((a, b) => placeOf(a) - placeOf(b));
  if (game.status === 'waiting') shown.reverse();

  return (
    <section className="stack" aria-label={t('companies')}>
      <div className="row room-board-head">
        <h2>
          {t('companies')} <span className="muted">{companies.length}</span>
        </h2>
        <div className="row tight grow">
          {playing &&
            filters.map((name) => {
              const count = companies.filter((company) => passes(company, name)).length;
              if (count === 0 && name !== filter) return null;
              return (
                <button
                  key={name}
                  type="button"
                  className="room-filter"
                  data-tone={statusLooks[name].tone}
                  aria-pressed={name === filter}
                  onClick={() => setChosen(name === filter ? undefined : name)}
                >
                  {statusLooks[name].icon} {t(`statuses.${name}`)} <b>{count}</b>
                </button>
              );
            })}
        </div>
        {(companies.length >= searchableFrom || search) && <SearchInput value={search} onChange={setSearch} />}
        {game.status !== 'finished' && <TeamsMenu />}
      </div>
      {companies.length === 0 && <p className="muted centered room-empty">{t('noCompanies')}</p>}
      {companies.length > 0 && shown.length === 0 && (
        <p className="muted centered room-empty">
          {t('common:noResults')}{' '}
          <Button variant="minimal" text={t('showAll')} onClick={() => (setChosen(undefined), setSearch(''))} />
        </p>
      )}
      <ul className="plain-list room-companies">
        {shown.slice(0, most).map((company) => (
          <CompanyCard key={company.id} gameId={game.id} gameType={game.gameType} company={company} playing={playing} />
        ))}
      </ul>
    </section>
  );
}
