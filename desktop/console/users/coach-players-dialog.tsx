import { Button, Checkbox } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { CoachedPlayer, ListedUser } from '@shared/api/endpoints/users';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { DataTable } from '@shared/ui/kit/data-table';
import { Loaded } from '@shared/ui/kit/loaded';
import { matchesSearch } from '@shared/ui/kit/matches-search';
import { Modal } from '@shared/ui/kit/modal';
import { SearchInput } from '@shared/ui/kit/search-input';
import { UserName } from './user-name';

interface CoachPlayersProps {
  coach: ListedUser;
  onClose: () => void;
}

function PlayerChoice({ coach, onClose, current }: CoachPlayersProps & { current: CoachedPlayer[] }): ReactElement {
  const { t } = useTranslation('users');
  const players = useApi('GET /v1/user/user', {}).data ?? [];
  const [search, setSearch] = useState('');
  const [changes, setChanges] = useState<Record<number, boolean>>({});
  const save = useAction('PUT /v1/users/:userId/players', { success: t('common:saved'), onSuccess: onClose });
  const given = new Map(current.map((player) => [player.id, player.given]));
  const shown = players.filter(({ displayName, username, section }) =>
    matchesSearch(`${displayName} ${username} ${section ?? ''}`, search),
  );
  const idsSetTo = (wanted: boolean): number[] =>
    players.flatMap(({ id }) => (changes[id] === wanted && given.has(id) !== wanted ? id : []));
  const tickAll = (): void => setChanges({ ...changes, ...Object.fromEntries(shown.map(({ id }) => [id, true])) });
  const box = ({ id, displayName }: ListedUser): ReactElement => (
    <Checkbox
      aria-label={displayName}
      checked={changes[id] ?? given.has(id)}
      disabled={given.get(id) === false}
      onChange={({ target }) => setChanges({ ...changes, [id]: target.checked })}
    />
  );
  return (
    <div className="stack">
      <p className="muted">{t('coachPlayers.help')}</p>
      <div className="row">
        <SearchInput value={search} onChange={setSearch} />
        <Button variant="minimal" text={t('coachPlayers.all', { number: shown.length })} onClick={tickAll} />
      </div>
      <DataTable
        label={t('players')}
        rows={shown}
        rowKey={({ id }) => id}
        columns={[
          { id: 'managed', header: t('coachPlayers.managed'), cell: box },
          { id: 'name', header: t('common:name'), cell: (user) => <UserName user={user} /> },
          { id: 'section', header: t('section'), value: ({ section }) => section ?? '' },
        ]}
      />
      <div className="row end">
        <Button
          intent="primary"
          text={t('common:save')}
          loading={save.pending}
          onClick={() => void save.run({ userId: coach.id, body: { give: idsSetTo(true), takeBack: idsSetTo(false) } })}
        />
      </div>
    </div>
  );
}

export function CoachPlayersDialog(props: CoachPlayersProps): ReactElement {
  const { t } = useTranslation('users');
  const current = useApi('GET /v1/users/:userId/players', { userId: props.coach.id });
  return (
    <Modal title={t('playersName', { name: props.coach.displayName })} size="wide" onClose={props.onClose}>
      <Loaded query={current}>{(players) => <PlayerChoice {...props} current={players} />}</Loaded>
    </Modal>
  );
}
