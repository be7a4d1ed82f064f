import type { settingEndpoints } from '@shared/api/endpoints/settings';
import type { Handlers } from '../../http/handler';
import { hasOwner } from '../users/user-rows';
import { academyOf } from './setting-rows';

export const settingHandlers: Handlers<typeof settingEndpoints> = {
  'GET /v1/academy': ({ db }) => ({ ...academyOf(db), needsOwner: !hasOwner(db) }),
};
