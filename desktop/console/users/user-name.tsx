import type { ReactElement } from 'react';
import type { Person } from '@shared/api/schemas/user';
import { Avatar } from '@shared/ui/kit/avatar';
import './users.css';

/** With the username, since names may repeat. */
export function UserName({ user }: { user: Person }): ReactElement {
  return (
    <div className="row tight nowrap">
      <Avatar person={user} />
      <div className="users-text">
        <b>
          <bdi>{user.displayName}</bdi>
        </b>
        {user.username !== user.displayName && (
          <p className="muted small">
            <bdi>{user.username}</bdi>
          </p>
        )}
      </div>
    </div>
  );
}
