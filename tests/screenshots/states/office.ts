import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { createApi } from '@shared/api/client';
import { createCoach, password } from '../../support/class';
import { editStore } from '../../support/large-game';
import type { Scene } from '../scenes';
import type { Screen, Setting } from '../screen';

type Step = NonNullable<Screen['open']>;

/** The first button whose name begins with that text. */
const press =
  (key: string): Step =>
  (page, { t }) =>
    page
      .locator('main, header, [role=dialog]')
      .getByRole('button', { name: t(key, { name: '' }).trim() })
      .first()
      .click();
const answer =
  (key: string): Step =>
  (page, { t }) =>
    page
      .getByRole('dialog')
      .getByRole('button', { name: t(key), exact: true })
      .click();

const asSuperAdmin: Step = async (page) => {
  await page.evaluate(`sessionStorage.consoleMode = '"super-admin"'`);
  await page.reload();
};

const choose = (page: Page, name: string, buffer: Buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

const state = (name: string, path: string, steps: Step[], more: Partial<Screen> = {}): Screen => ({
  client: 'console',
  name: `office-${name}`,
  path: path.startsWith('/') ? path : `/app/super_admin/${path}`,
  scenes: ['first-quarter'],
  async open(page, setting) {
    for (const step of steps) await step(page, setting);
  },
  ...more,
});

const register = `Master 2 – Gestion, séminaire de mars
Matricule;Nom;Prénom;Courriel;Équipe;Classe;Date de naissance
20301;Ben Salah;Amira;amira.bensalah@etudiants.example.org;Atlas;M2-A;2004-03-01
20302;الطرابلسي;محمد الهادي;hedi@example.org;شركة قرطاج;M2-A;2003-11-20
20303;de la Tour-Maubourg;Chloé;chloe at example;Les Oliviers du Cap Bon et Associés;M2-B;2004-06-12
20304;;hedi;;Atlas;M2-B;2004-01-30
20301;Ben Salah;Amira;;Atlas;M2-A;2004-03-01
Total : 4`;
const classList = '/app/admin/class_list?game=:gameId';
const readList: Step = async (page) => {
  await choose(page, 'master-2.csv', Buffer.from(register));
  await page.locator('.list-review').waitFor();
};
const readSales: Step = (page) => choose(page, 'ventes.csv', Buffer.from('Produit;Prix\nChaise;120'));
const importList: Step = async (page, setting) => {
  await page.locator('.list-options .bp6-checkbox').last().click();
  await press('class-lists:import')(page, setting);
  await page.locator('.sign-in-cards').waitFor();
};

/** `change` runs between saving the game and opening its file. */
const openGameFile =
  (change?: (setting: Setting) => unknown): Step =>
  async (page, setting) => {
    const { blob } = await setting.coach!.api('POST /v1/game_files/game/:gameId', { gameId: setting.game!.gameId });
    await change?.(setting);
    await choose(page, 'Workshop.trimestre-game', Buffer.from(await blob.arrayBuffer()));
    await page.getByRole('dialog').waitFor();
  };
const playOn = ({ coach, game }: Scene) =>
  coach!.api('POST /v1/companies/:companyId/adjustments', {
    companyId: game!.companies[0]!.id,
    body: { amount: 100, reason: 'Prix du jury' },
  });
const becomeAnotherLaptop = ({ host }: Setting) =>
  editStore(host, (db) =>
    db.connection.exec('update games set uuid = hex(randomblob(16)); update users set uuid = hex(randomblob(16))'),
  );
/** The file tells of an erasure that this laptop has not seen. */
const openAfterErasure: Step = async (page, setting) => {
  const erase = (erased: number) =>
    editStore(setting.host, (db) => db.connection.exec(`update users set erased = ${erased} where username = 'hedi'`));
  await erase(1);
  await openGameFile(() => erase(0))(page, setting);
};
const regroup: Step = async (page) => {
  await choose(page, 'teams.csv', Buffer.from('Username,Name,Team\namira,amira,Byrsa\nhedi,hedi,Byrsa'));
  await page.locator('.list-review').waitFor();
};
const seeOutcome: Step = (page) => page.getByRole('dialog').getByRole('table').waitFor();
const ownStore = { ownStore: true };

const withRequests: Screen['prepare'] = async ({ host, coach }) => {
  for (const username of ['nour', 'sami', 'leila', 'karim']) {
    const email = `${username}@example.org`;
    await coach!.api('POST /v1/multiple_users', { body: [{ username, email, password }] });
    await createApi(host.playerUrl)('POST /password_reset', { body: { email } });
  }
  const mentor = { username: 'mentor', email: 'mentor@example.org', age: 40, password, roles: ['ROLE_ADMIN' as const] };
  await createApi(host.consoleUrl)('POST /register', { body: mentor });
};

const withServers: Screen['prepare'] = async ({ host, coach }) => {
  const body = {
    host: 'smtp.example.org',
    port: 587,
    security: 'starttls',
    username: 'jeu',
    password,
    from: 'jeu@example.org',
  } as const;
  await coach!.api('PUT /v1/settings/mail', { body });
  const provider = {
    name: 'Université',
    issuer: 'https://id.example.org',
    clientId: 'trimestre',
    clientSecret: password,
  };
  // Saving it through the API would look the issuer up.
  const value = JSON.stringify({ ...provider, origin: 'http://trimestre.example.org:8080' });
  await editStore(host, (db) => db.connection.prepare(`replace into settings values ('provider', ?)`).run(value));
};

const withArchive: Screen['prepare'] = async ({ coach, game }) => {
  const { gameId, pass } = game!;
  await pass();
  await coach!.api('POST /v1/games/:gameId/duplicate', { gameId, body: { name: 'ورشة الربيع' } });
  await coach!.api('DELETE /v1/games/:gameId', { gameId });
};

const withCopies: Screen['prepare'] = async ({ coach, game }) => {
  const { gameId, pass, players } = game!;
  await pass(2);
  await coach!.api('POST /v1/rounds/undo/:gameId', { gameId });
  await coach!.api('POST /v1/rounds/restart/:gameId', { gameId });
  await coach!.api('POST /v1/rounds/pass0/:gameId', { gameId });
  await players[0]!.decide({ price: 99 });
  await pass();
  await coach!.api('POST /v1/games/:gameId/duplicate', { gameId, body: { name: 'Workshop' } });
};

const withBackups: Screen['prepare'] = async ({ coach }) => {
  const { id: backupId } = await coach!.api('POST /v1/backups');
  await coach!.api('POST /v1/backups/:backupId/restore', { backupId });
};

/** A file stands where backups are put together, so the next one cannot be written. */
const withFailedBackup: Screen['prepare'] = async ({ host, coach }) => {
  await coach!.api('POST /v1/backups');
  const scratch = join(host.dataDir, 'scratch');
  rmSync(scratch, { recursive: true });
  writeFileSync(scratch, '');
  await coach!.api('POST /v1/backups').catch(() => undefined);
};

const asCoach: Screen['prepare'] = async ({ coach }) => {
  coach!.session = (await createCoach(coach!)).session;
};

export const states: Screen[] = [
  state('new-user', 'users', [press('users:new'), answer('common:create')]),
  state('several-users', 'users', [press('users:several'), answer('common:create')]),
  state('edit-user', '/app/admin/users', [press('users:editName')]),
  state('delete-user', '/app/admin/users', [press('users:deleteName')]),
  state('code', '/app/admin/users', [press('users:codeName')]),
  state('requests', 'users', [], { prepare: withRequests }),
  state('role-switch', '/app/admin/users', [(page, { t }) => page.getByText(t('auth:switch.superAdmin')).click()], {
    prepare: asCoach,
  }),
  state('product', 'products', [press('common:edit')]),
  state('new-product', 'products', [
    press('office:products.add'),
    (page, { t }) => page.getByText(t('office:preview.byPrice'), { exact: true }).click(),
  ]),
  state('event', 'events', [press('common:edit')]),
  state('item', 'items', [press('common:edit')]),
  state('new-menu', 'menu', [press('office:menu.add'), answer('common:save')]),
  state('game', 'games', [press('common:edit')]),
  state('criteria', 'games', [press('office:criteria.open')]),
  state('archive', 'games', [], { prepare: withArchive }),
  state('erase', 'games', [asSuperAdmin, (page) => page.locator('tbody .bp6-intent-danger').last().click()], {
    prepare: withArchive,
  }),
  state('archiving', 'games', [press('office:archive.action')]),
  state('deleting', 'games', [press('common:delete')]),
  state('copies', 'games', [], { prepare: withCopies }),
  state('namesakes', '/app/admin/games', [], { prepare: withCopies }),
  state('bring-back', 'games', [press('game-files:kept.bringBack'), (page) => page.getByRole('dialog').waitFor()], {
    prepare: withCopies,
  }),
  state('servers', 'settings', [], { prepare: withServers }),
  state('provider', 'settings', [
    (page, { t }) =>
      page
        .getByRole('button', { name: t('office:settings.setUp') })
        .last()
        .click(),
    (page) => page.locator('[type=submit]').last().click(),
    (page) => page.getByRole('alert').first().waitFor(),
    (page) => page.evaluate('scrollTo(0, 0)'),
  ]),
  state('backups', 'backups', [], { prepare: withBackups }),
  state('backup-failed', 'backups', [(page) => page.getByRole('alert').waitFor()], { prepare: withFailedBackup }),
  state('restore', 'backups', [(page) => page.locator('tbody button').last().click()], {
    prepare: withBackups,
  }),
  state('list-refused', classList, [readSales]),
  state('list-unmapped', classList, [readSales, press('class-lists:mapMyself')]),
  state('list-preview', classList, [readList]),
  state('list-regrouped', classList, [regroup], { scenes: ['lobby'], prepare: playOn }),
  state('list-cards', classList, [readList, importList], ownStore),
  state('list-printed', classList, [readList, importList, press('class-lists:print')], ownStore),
  state('file-known', '/app/admin/games', [openGameFile()]),
  state('file-older', '/app/admin/games', [openGameFile(playOn)], ownStore),
  state('file-erasure', '/app/admin/games', [openAfterErasure], ownStore),
  state('file-new', '/app/admin/games', [openGameFile(becomeAnotherLaptop)], ownStore),
  state(
    'file-imported',
    '/app/admin/games',
    [openGameFile(becomeAnotherLaptop), answer('game-files:import'), seeOutcome],
    ownStore,
  ),
];
