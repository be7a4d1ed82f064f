import { Button, Tag, type ButtonProps } from '@blueprintjs/core';
import { DownloadIcon, EditIcon, KeyIcon, PeopleIcon, TrashIcon } from '@blueprintjs/icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedUser } from '@shared/api/endpoints/users';
import { useAction } from '@shared/ui/data/use-action';
import { useConfirm } from '@shared/ui/kit/confirm';
import { DataTable } from '@shared/ui/kit/data-table';
import type { Column } from '@shared/ui/kit/table-rows';
import { SoleGames } from '@shared/ui/profile/sole-games';
import { actionsColumn } from '../catalogue/actions-column';
import { saveFile } from '../native/save-file';
import { CoachPlayersDialog } from './coach-players-dialog';
import { EditUserDialog } from './edit-user-dialog';
import { useCodeHandover } from './use-code-handover';
import { UserName } from './user-name';

interface UsersTableProps {
  users: ListedUser[];
  withRoles: boolean;
  toolbar?: ReactNode;
}

export function UsersTable({ users, withRoles, toolbar }: UsersTableProps): ReactElement {
  const { t } = useTranslation('users');
  const confirm = useConfirm();
  const [edited, setEdited] = useState<ListedUser>();
  const [coach, setCoach] = useState<ListedUser>();
  const { handOver, dialog: codeDialog } = useCodeHandover();
  const erase = useAction('DELETE /v1/users/:userId', { success: t('common:deleted') });
  const exportData = useAction('GET /v1/users/:userId/data', {
    refresh: false,
    onSuccess: ({ name, blob }) => saveFile(name, blob),
  });

  async function remove({ id, displayName }: ListedUser): Promise<void> {
    const title = t('deleteName', { name: displayName });
    const content = (
      <div className="stack">
        <p>{t('deleteText')}</p>
        <SoleGames userId={id} />
      </div>
    );
    if (await confirm({ title, content, danger: true })) await erase.run({ userId: id });
  }

  function actionsOf(user: ListedUser): ReactElement {
    const { id: userId, displayName: name } = user;
    const actions: Record<string, ButtonProps> = {
      editName: { icon: <EditIcon />, onClick: () => setEdited(user) },
      codeName: { icon: <KeyIcon />, disabled: !user.enabled, onClick: () => void handOver(userId, user.role.name) },
      exportName: { icon: <DownloadIcon />, onClick: () => void exportData.run({ userId }) },
      deleteName: { icon: <TrashIcon />, intent: 'danger', onClick: () => void remove(user) },
      ...(user.role.name === 'ROLE_ADMIN' && { playersName: { icon: <PeopleIcon />, onClick: () => setCoach(user) } }),
    };
    return (
      <>
        {Object.entries(actions).map(([key, button]) => (
          <Button key={key} variant="minimal" aria-label={t(key, { name })} title={t(key, { name })} {...button} />
        ))}
      </>
    );
  }

  const statusOf = ({ enabled }: ListedUser): string => (enabled ? t('active') : t('inactive'));
  const columns: (Column<ListedUser> | false)[] = [
    {
      id: 'name',
      header: t('common:name'),
      value: ({ displayName, username }) => `${displayName} ${username}`,
      cell: (user) => <UserName user={user} />,
    },
    users.some(({ email }) => email) && {
      id: 'email',
      header: t('common:email'),
      value: ({ email }) => email ?? '',
      cell: ({ email }) => <bdi className="users-text">{email}</bdi>,
    },
    withRoles && { id: 'role', header: t('common:role'), value: ({ role }) => t(`common:roleNames.${role.name}`) },
    users.some(({ section }) => section) && {
      id: 'section',
      header: t('section'),
      value: (user) => user.section ?? '',
      cell: ({ section }) => <bdi className="users-text">{section}</bdi>,
    },
    {
      id: 'status',
      header: t('common:status'),
      value: statusOf,
      cell: (user) => (
        <Tag minimal data-tone={user.enabled ? 'good' : 'warn'}>
          {statusOf(user)}
        </Tag>
      ),
    },
    actionsColumn(t('common:actions'), actionsOf),
  ];
  return (
    <>
      <DataTable
        label={t('common:groups.users')}
        rows={users}
        rowKey={({ id }) => id}
        columns={columns.filter((column) => column !== false)}
        searchable
        toolbar={toolbar}
      />
      {edited && <EditUserDialog user={edited} withRoles={withRoles} onClose={() => setEdited(undefined)} />}
      {coach && <CoachPlayersDialog coach={coach} onClose={() => setCoach(undefined)} />}
      {codeDialog}
    </>
  );
}
