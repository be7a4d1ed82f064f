import { Checkbox } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useApi } from '@shared/ui/data/use-api';
import './game-management.css';

/** The last one cannot be unticked: somebody has to run the game. */
export function CoachesField(): ReactElement {
  const { t } = useTranslation('office');
  const { value: chosen, onChange } = useController<{ admins: number[] }, 'admins'>({ name: 'admins' }).field;
  const superAdmins = useApi('GET /v1/user/super_admin').data ?? [];
  const coaches = useApi('GET /v1/user/admin').data ?? [];
  const offered = [...superAdmins, ...coaches].filter(({ id, enabled }) => enabled || chosen.includes(id));
  return (
    <fieldset className="management-group">
      <legend>{t('games.coaches')}</legend>
      <div className="row">
        {offered.map(({ id, displayName, username }) => (
          <Checkbox
            key={id}
            labelElement={<bdi>{displayName === username ? username : `${displayName} (${username})`}</bdi>}
            checked={chosen.includes(id)}
            disabled={chosen.length === 1 && chosen.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
