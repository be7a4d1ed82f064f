import type { settingEndpoints } from '@shared/api/endpoints/settings';
import type { Handlers } from '../../http/handler';
import { refuseUnknownUpload } from '../media/media-rows';
import { latestStaffActions } from '../staff-log/latest';
import { hasOwner } from '../users/user-rows';
import { academyOf, writeSetting } from './setting-rows';

export const settingHandlers: Handlers<typeof settingEndpoints> = {
  'GET /v1/academy': ({ db }) => ({ ...academyOf(db), needsOwner: !hasOwner(db) }),

  'PUT /v1/academy': ({ db, body }) => {
    refuseUnknownUpload(db, 'logo', body.logo, 'picture');
    writeSetting(db, 'academy', { ...academyOf(db), ...body });
    return academyOf(db);
  },

  'GET /v1/staff_actions': ({ db, query }) => latestStaffActions(db, query.limit),
};
