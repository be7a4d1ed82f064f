import { Button, SegmentedControl } from '@blueprintjs/core';
import { ImportIcon, NewPersonIcon, PeopleIcon, ThListIcon } from '@blueprintjs/icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedUser } from '@shared/api/endpoints/users';
import { isStaff } from '@shared/domain/roles';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Loaded } from '@shared/ui/kit/loaded';
import { Page } from '@shared/ui/kit/page';
import { BatchDialog } from './batch-dialog';
import { MentionsCard } from './mentions-card';
import { MentorApprovals } from './mentor-approvals';
import { NewUserDialog } from './new-user-dialog';
import { UsersTable } from './users-table';

function UsersFrame({ withRoles, children }: { withRoles: boolean; children: ReactNode }): ReactElement {
  // The dialogs' texts come with the page's.
  const { t } = useTranslation(['users', 'profile', 'media']);
  const [dialog, setDialog] = useState<'one' | 'several'>();
  const dialogProps = { withRoles, onClose: () => setDialog(undefined) };
  const actions = (
    <>
      <Button icon={<NewPersonIcon />} text={t('new')} onClick={() => setDialog('one')} />
      <Button icon={<ThListIcon />} text={t('several')} onClick={() => setDialog('several')} />
      <LinkButton to="/app/admin/class_list" intent="primary" icon={<ImportIcon />} text={t('import')} />
    </>
  );
  return (
    <Page
      title={t('common:groups.users')}
      subtitle={withRoles ? t('subtitleAll') : t('subtitle')}
      icon={<PeopleIcon />}
      action={actions}
    >
      <MentionsCard />
      {children}
      {dialog === 'one' && <NewUserDialog {...dialogProps} />}
      {dialog === 'several' && <BatchDialog {...dialogProps} />}
    </Page>
  );
}

export function PlayersPage(): ReactElement {
  const { t } = useTranslation('users');
  const players = useApi('GET /v1/user/user', {}, { refreshOn: ['room'] });
  const empty = <EmptyState title={t('emptyTitle')} description={t('emptyText')} />;
  return (
    <UsersFrame withRoles={false}>
      <Card className="record-table">
        <Loaded query={players}>
          {(users) => (users.length > 0 ? <UsersTable users={users} withRoles={false} /> : empty)}
        </Loaded>
      </Card>
    </UsersFrame>
  );
}

function Directory({ users }: { users: ListedUser[] }): ReactElement {
  const { t } = useTranslation('users');
  const staff = users.filter(({ role }) => isStaff(role.name));
  const players = users.filter(({ role }) => !isStaff(role.name));
  const groups = { everyone: [...staff, ...players], staff, players };
  const [group, setGroup] = useState<keyof typeof groups>('everyone');
  const filter = (
    <SegmentedControl
      aria-label={t('common:role')}
      options={Object.keys(groups).map((value) => ({ value, label: t(value) }))}
      value={group}
      onValueChange={(value) => setGroup(value as typeof group)}
    />
  );
  return (
    <>
      <MentorApprovals mentors={staff.filter(({ awaitsApproval }) => awaitsApproval)} />
      <Card className="record-table">
        <UsersTable users={groups[group]} withRoles toolbar={filter} />
      </Card>
    </>
  );
}

export function AllUsersPage(): ReactElement {
  const owners = useApi('GET /v1/user/super_admin', {});
  const coaches = useApi('GET /v1/user/admin', {});
  const players = useApi('GET /v1/user/user', {}, { refreshOn: ['room'] });
  const lists = [owners, coaches, players];
  // Somebody whose role has just changed is in two lists until both have refreshed. The fresher one is right.
  const freshestLast = [...lists].sort((a, b) => a.dataUpdatedAt - b.dataUpdatedAt).flatMap(({ data }) => data ?? []);
  const users = [...new Map(freshestLast.map((user) => [user.id, user])).values()].sort((a, b) => a.id - b.id);
  return (
    <UsersFrame withRoles>
      <Loaded query={lists.find(({ data }) => !data) ?? players}>{() => <Directory users={users} />}</Loaded>
    </UsersFrame>
  );
}
