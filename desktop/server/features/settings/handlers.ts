import type { settingEndpoints } from '@shared/api/endpoints/settings';
import type { Handlers } from '../../http/handler';
import { refuseUnknownUpload } from '../../records/media';
import { academyOf, writeSetting } from '../../records/settings';
import { hasOwner } from '../../records/users';
import { latestStaffActions } from '../../staff-log/latest';

export const settingHandlers: Handlers<typeof settingEndpoints> = {
  'GET /v1/academy': ({ db }) => ({ ...academyOf(db), needsOwner: !hasOwner(db) }),

  'PUT /v1/academy': ({ db, body }) => {
    refuseUnknownUpload(db, 'logo', body.logo, 'picture');
    writeSetting(db, 'academy', { ...academyOf(db), ...body });
    return academyOf(db);
  },

  'GET /v1/staff_actions': ({ db, query }) => latestStaffActions(db, query.limit),
};
