import { createApi } from '@shared/api/client';
import { password } from '../../support/class';
import { fileOf, png } from '../../support/uploads';
import { productForm, type Academy } from './academy';
import { accounts, atTheLaptop, everybody, owners, staff, superAdmin } from './callers';
import { by, never, type Expectations } from './expectation';
import { planted } from './secrets';

const newUser = { username: 'newcomer', email: 'newcomer@example.org', password, age: 20 };
const register = [
  by(everybody, () => ({ body: newUser })),
  never(() => ({ body: { ...newUser, roles: ['ROLE_SUPER_ADMIN'] } }), 'invalid-input'),
];
const refreshToken = ({ applicant }: Academy) => ({ body: { refresh_token: applicant.session.refresh_token } });
const thePlayer =
  (body?: object) =>
  ({ player }: Academy) => ({ userId: player.id, body });
const theCoach =
  (body?: object) =>
  ({ otherCoach }: Academy) => ({ userId: otherCoach.id, body });
const selfOrCoach = ['player', ...owners] as const;

export const signingIn: Expectations = {
  'GET /health': by(everybody),
  'GET /v1/academy': by(everybody),
  'POST /owner': { ...by(atTheLaptop, () => ({ body: { username: 'usurper', password } })), refusal: 'owner-exists' },
  'GET /store': by(atTheLaptop),
  'POST /store/restore': { ...by(atTheLaptop), refusal: 'owner-exists' },
  'POST /login': [
    by(everybody, () => ({ body: { username: 'applicant', password } })),
    never(() => ({ body: { username: 'disabled', password } }), 'account-inactive'),
  ],
  'POST /token/refresh': [
    by(everybody, refreshToken),
    never(({ disabled }) => ({ body: { refresh_token: disabled.session.refresh_token } }), 'signed-out'),
  ],
  'POST /logout': by(everybody, refreshToken),
  'POST /register': register,
  'POST /user/register': register,
  'POST /password_reset': by(everybody, () => ({ body: { email: 'unknown@example.org' } })),
  'POST /sign_in_code/check': by(everybody, ({ code }) => ({ body: { code } })),
  'POST /sign_in_code/redeem': by(everybody, ({ code }) => ({ body: { code, password } })),
  'GET /provider': by(everybody),
  'POST /provider/start': by(everybody),
  'POST /provider/finish': by(everybody, async ({ host, provider }) => {
    const { url, attempt } = await createApi(host.playerUrl)('POST /provider/start');
    return { body: { attempt, search: await provider.visit(url, 'guest') } };
  }),
};

export const users: Expectations = {
  'GET /v1/me': by(accounts),
  'PUT /v1/me/password': by(accounts, () => ({ body: { currentPassword: password, password: 'another-one' } })),
  'GET /v1/me/recovery_code': by(superAdmin),
  'POST /v1/me/recovery_code': by(superAdmin, () => ({ body: { currentPassword: password } })),
  // The only super administrator must stay.
  'POST /v1/me/erasure': {
    ...by(
      accounts.filter((name) => name !== 'superAdmin'),
      () => ({ body: { currentPassword: password } }),
    ),
    refusal: 'users.last-super-admin',
  },
  'GET /v1/notifications': by(accounts),
  'POST /v1/notifications/read': by(accounts),
  'GET /v1/roles': by(staff),
  'GET /v1/user/user': by(staff),
  'GET /v1/user/admin': by(superAdmin),
  'GET /v1/user/super_admin': by(superAdmin),
  'POST /v1/users': [
    by(staff, () => ({ body: newUser })),
    by(superAdmin, () => ({ body: { ...newUser, role: 'ROLE_ADMIN' } })),
  ],
  'POST /v1/multiple_users': [
    by(staff, () => ({ body: [newUser] })),
    by(superAdmin, () => ({ body: [{ ...newUser, role: 'ROLE_SUPER_ADMIN' }] })),
  ],
  'GET /v1/users/:userId': [by(selfOrCoach, thePlayer()), by(['otherCoach', 'superAdmin'], theCoach())],
  'GET /v1/users/:userId/data': [by(selfOrCoach, thePlayer()), by(['otherCoach', 'superAdmin'], theCoach())],
  'PUT /v1/users/:userId': [
    by(selfOrCoach, thePlayer({ displayName: 'Renamed' })),
    by(owners, thePlayer({ enabled: false })),
    { ...by(owners, thePlayer({ password })), refusal: 'users.own-password' },
    by(superAdmin, thePlayer({ role: 'ROLE_ADMIN' })),
    by(superAdmin, theCoach({ role: 'ROLE_SUPER_ADMIN' })),
    by(superAdmin, ({ superAdmin }) => ({ userId: superAdmin.id, body: { email: 'taken@example.org' } })),
    never(({ rival, picture }) => ({ userId: rival.id, body: { image: picture['@id'] } }), 'media.unknown'),
  ],
  'DELETE /v1/users/:userId': [by(owners, thePlayer()), by(superAdmin, theCoach())],
  'POST /v1/users/:userId/sign_in_code': [by(owners, thePlayer()), by(superAdmin, theCoach())],
  'GET /v1/users/:userId/players': by(superAdmin, theCoach()),
  'PUT /v1/users/:userId/players': by(superAdmin, (academy) => theCoach({ give: [academy.player.id] })(academy)),
  'GET /v1/mentions': by(staff),
  'PUT /v1/games/:gameId/mentions/:digest': by(owners, ({ mention }) => ({ ...mention, body: { text: 'Thanks' } })),
  'GET /v1/reset_requests': by(staff),
  'DELETE /v1/reset_requests/:userId': by(owners, thePlayer()),
  'POST /v1/class_lists/preview': by(staff, () => ({ file: fileOf('Name,Team\nSami Trabelsi,Atlas\n', 'class.csv') })),
  'POST /v1/class_lists': [
    by(staff, () => ({ body: { people: [{ displayName: 'Sami' }] } })),
    by(owners, ({ gameId }) => ({ body: { people: [{ displayName: 'Sami' }], gameId } })),
    never(
      () => ({
        body: { people: [{ displayName: 'Sami', email: planted.email('other-coach') }], renewPasswords: true },
      }),
      'games.not-a-player',
    ),
  ],
  'POST /v1/media_objects': by(accounts, () => ({ file: fileOf(png()) })),
  'GET /v1/media_objects': by(accounts),
  'GET /v1/media_objects/:key': [
    by(everybody, ({ picture }) => ({ key: picture['@id'].split('/').pop() })),
    never(({ picture }) => ({ key: picture.id })),
  ],
  'DELETE /v1/media_objects/:mediaId': by(['player'], ({ picture }) => ({ mediaId: picture.id })),
};

const renamed = { name: 'Renamed' };

export const backOffice: Expectations = {
  'GET /v1/products': by(accounts),
  'POST /v1/products': by(superAdmin, () => ({ body: { ...productForm, ...renamed } })),
  'PUT /v1/products/:productId': by(superAdmin, ({ productId }) => ({ productId, body: renamed })),
  'DELETE /v1/products/:productId': by(superAdmin, ({ productId }) => ({ productId })),
  'GET /v1/demand_preview': by(staff, () => ({ query: productForm })),
  'GET /v1/events': by(staff),
  'POST /v1/events': by(superAdmin, () => ({ body: { name: 'Boom', impact: 5 } })),
  'PUT /v1/events/:eventId': by(superAdmin, ({ eventId }) => ({ eventId, body: renamed })),
  'DELETE /v1/events/:eventId': by(superAdmin, ({ eventId }) => ({ eventId })),
  'GET /v1/menus': by(accounts),
  'POST /v1/menus': by(superAdmin, () => ({ body: renamed })),
  'PUT /v1/menus/:menuId': by(superAdmin, ({ menuId }) => ({ menuId, body: renamed })),
  'DELETE /v1/menus/:menuId': by(superAdmin, ({ emptyMenuId }) => ({ menuId: emptyMenuId })),
  'GET /v1/items': by(accounts),
  'POST /v1/items': by(superAdmin, ({ menuId }) => ({ body: { ...renamed, menu: menuId } })),
  'PUT /v1/items/:itemId': by(superAdmin, ({ itemId }) => ({ itemId, body: renamed })),
  'DELETE /v1/items/:itemId': by(superAdmin, ({ itemId }) => ({ itemId })),
  'PUT /v1/academy': by(superAdmin, () => ({ body: renamed })),
  'GET /v1/staff_actions': by(superAdmin),
  'GET /v1/network': by(staff),
  'PUT /v1/network': by(staff, () => ({ body: { address: null } })),
  'GET /v1/settings/mail': by(superAdmin),
  'PUT /v1/settings/mail': by(superAdmin, ({ mailbox }) => ({ body: mailbox.settings })),
  'POST /v1/settings/mail/test': by(superAdmin),
  'DELETE /v1/settings/mail': by(superAdmin),
  'GET /v1/settings/provider': by(superAdmin),
  'PUT /v1/settings/provider': by(superAdmin, ({ provider }) => ({ body: provider.settings })),
  'DELETE /v1/settings/provider': by(superAdmin),
  'GET /v1/backups': by(superAdmin),
  'POST /v1/backups': by(superAdmin),
  'GET /v1/backups/:backupId': by(superAdmin, ({ backupId }) => ({ backupId })),
  'POST /v1/backups/:backupId/restore': by(superAdmin, ({ backupId }) => ({ backupId })),
  'POST /v1/backups/restore': by(superAdmin, ({ backupFile }) => ({ file: backupFile })),
};
