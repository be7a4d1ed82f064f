import type { ReactElement } from 'react';
import type { Person } from '@shared/api/schemas/user';
import { Avatar } from '@shared/ui/kit/avatar';
import './users.css';

/** With the username, since names may repeat. */
export function UserName({ user }: { user: Person }): ReactElement {
  return (
    <div className="row tight nowrap">
      <Avatar person={user} />
      <div className="user-name">
        <bdi>{user.displayName}</bdi>
        {user.username !== user.displayName && <bdi className="muted small">{user.username}</bdi>}
      </div>
    </div>
  );
}
