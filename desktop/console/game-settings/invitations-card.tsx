import { Button, InputGroup } from '@blueprintjs/core';
import { PeopleIcon } from '@blueprintjs/icons';
import { useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Company } from '@shared/api/schemas/game';
import { limits } from '@shared/domain/limits';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { ChoiceCheckbox } from '@shared/ui/form/choice-checkbox';
import { Card } from '@shared/ui/kit/card';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Loaded } from '@shared/ui/kit/loaded';
import { matchesSearch } from '@shared/ui/kit/matches-search';
import { SearchInput } from '@shared/ui/kit/search-input';

const mostNames = 25;

function More({ total }: { total: number }): ReactElement | null {
  const { t } = useTranslation('setup');
  return total > mostNames ? <p className="muted small">{t('invite.more', { number: total - mostNames })}</p> : null;
}

function Invited({ gameId, companies }: InvitationsProps): ReactElement | null {
  const { t } = useTranslation('setup');
  const players = useApi('GET /v1/users_assigned/game/:gameId', { gameId }, { refreshOn: ['room'] }).data ?? [];
  if (players.length === 0) return null;
  return (
    <>
      <h3>{t('invite.seated')}</h3>
      <ul className="plain-list settings-names" aria-label={t('invite.seated')}>
        {players.slice(0, mostNames).map(({ id, displayName, companyId }) => (
          <li key={id}>
            <div className="truncate">
              <bdi>{displayName}</bdi>
            </div>
            <div className="truncate muted small">
              <bdi>{companies.find(({ id }) => id === companyId)?.name}</bdi>
            </div>
          </li>
        ))}
      </ul>
      <More total={players.length} />
    </>
  );
}

interface InvitationsProps {
  gameId: number;
  companies: Company[];
}

export function InvitationsCard({ gameId, companies }: InvitationsProps): ReactElement {
  const { t } = useTranslation(['setup', 'class-lists']);
  const teamsId = useId();
  const candidates = useApi('GET /v1/users_not_assigned/game/:gameId', { gameId }, { refreshOn: ['room'] });
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<number[]>([]);
  const [team, setTeam] = useState('');
  const invite = useAction('POST /v1/invit/game/:gameId', {
    success: t('invite.sent'),
    onSuccess() {
      setChosen([]);
      setTeam('');
    },
  });
  const found = (candidates.data ?? []).filter(({ displayName, username }) =>
    matchesSearch(`${displayName} ${username}`, search),
  );
  const unchosen = found.map(({ id }) => id).filter((id) => !chosen.includes(id));

  const picker = (
    <>
      <div className="row">
        <SearchInput value={search} onChange={setSearch} />
        <Button
          variant="minimal"
          text={t('invite.all', { number: found.length })}
          onClick={() => setChosen([...chosen, ...unchosen])}
        />
        {chosen.length > 0 && <Button variant="minimal" text={t('invite.none')} onClick={() => setChosen([])} />}
      </div>
      <div className="settings-names settings-candidates">
        {found.slice(0, mostNames).map(({ id, displayName, username }) => (
          <ChoiceCheckbox key={id} id={id} chosen={chosen} onChange={setChosen}>
            <span>
              <bdi>{displayName}</bdi> {username !== displayName && <bdi className="muted small">{username}</bdi>}
            </span>
          </ChoiceCheckbox>
        ))}
      </div>
      <More total={found.length} />
      <div className="row settings-team">
        <label htmlFor={`${teamsId}-name`}>{t('invite.team')}</label>
        <InputGroup
          id={`${teamsId}-name`}
          list={teamsId}
          maxLength={limits.nameLength}
          value={team}
          onValueChange={setTeam}
        />
        <datalist id={teamsId}>
          {companies.map(({ id, name, isBot }) => !isBot && <option key={id} value={name} />)}
        </datalist>
        <span className="muted small grow">{t('invite.teamHelp')}</span>
        <Button
          intent="primary"
          text={t('invite.action', { number: chosen.length })}
          disabled={chosen.length === 0}
          loading={invite.pending}
          onClick={() => void invite.run({ gameId, body: chosen.map((id) => ({ id, team: team.trim() })) })}
        />
      </div>
    </>
  );
  const importLink = <LinkButton to={`/app/admin/class_list?game=${gameId}`} text={t('class-lists:title')} />;
  return (
    <Card title={t('invite.title')} icon={<PeopleIcon />} tone="people" action={importLink}>
      <Loaded query={candidates}>
        {({ length }) => (length > 0 ? picker : <p className="muted">{t('invite.nobody')}</p>)}
      </Loaded>
      <Invited gameId={gameId} companies={companies} />
    </Card>
  );
}
