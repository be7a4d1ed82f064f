import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { password } from '../../support/class';
import { editStore } from '../../support/large-game';
import { spoilTable } from '../../support/spoil-table';
import type { Screen } from '../screen';

const damage: Screen['prepare'] = async ({ host, coach }) => {
  await coach!.api('POST /v1/backups');
  await host.stop();
  writeFileSync(join(host.dataDir, 'trimestre.sqlite'), 'Not a store any more');
  await host.start();
};

const failBackups: Screen['prepare'] = async ({ host, coach }) => {
  const { id: backupId } = await coach!.api('POST /v1/backups');
  await coach!.api('POST /v1/backups/:backupId/restore', { backupId });
  await host.stop();
  spoilTable(host, 'items');
  await host.start();
  await coach!.api('POST /v1/backups').catch(() => undefined);
};

async function makeRecoveryCode(page: Page) {
  await page.locator('[name=currentPassword]').fill(password);
  await page.locator('button[type=submit]').click();
  await page.locator('.recovery-code').waitFor();
}

const screens: Omit<Screen, 'client' | 'scenes'>[] = [
  { name: 'store-damaged', path: '/', signedOut: true, prepare: damage },
  { name: 'backups-failing', path: '/app/super_admin/backups', prepare: failBackups },
  { name: 'backups-failing-sign-in', path: '/', signedOut: true, prepare: failBackups },
  {
    name: 'recovery-code-none',
    path: '/app/admin/games',
    prepare: ({ host }) => editStore(host, (db) => db.connection.exec('delete from recoveryCodes')),
  },
  {
    name: 'recovery-code-printed',
    path: '/app/user/recovery-code',
    open: (page) => makeRecoveryCode(page).then(() => page.emulateMedia({ media: 'print' })),
  },
  { name: 'recovery-code-made', path: '/app/user/recovery-code', open: makeRecoveryCode },
  {
    name: 'recovery-code-reminder',
    path: '/app/user/recovery-code',
    async open(page) {
      await makeRecoveryCode(page);
      await page.goto('/app/admin/games');
    },
  },
];

export const states = screens.map((screen): Screen => ({ ...screen, client: 'console', scenes: ['empty'] }));
