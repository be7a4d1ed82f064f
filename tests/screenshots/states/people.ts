import type { Page } from '@playwright/test';
import { createCoach, password, setUpClass } from '../../support/class';
import type { Screen, Setting } from '../screen';

const longName = 'MaximilienneWilhelmina'.repeat(3);

const withColleague: Screen['prepare'] = async ({ host, coach, game }) => {
  await setUpClass(host, { coach: await createCoach(coach!, 'colleague'), teams: { Dido: ['nadia'] } });
  const long = { username: longName, email: `${longName}@example.org`, password };
  const [, leaver] = await coach!.api('POST /v1/multiple_users', { body: [long, { username: 'Maxence', password }] });
  const { gameId } = game!;
  await coach!.api('POST /v1/invit/game/:gameId', { gameId, body: [{ id: leaver!.id }] });
  await coach!.api('POST /v1/games/:gameId/messages', { gameId, body: { text: 'Bravo Maxence, belle remontée !' } });
  await coach!.api('DELETE /v1/users/:userId', { userId: leaver!.id });
};

const onColleague =
  (key: string) =>
  (page: Page, { t }: Setting) =>
    page.getByRole('button', { name: t(key, { name: 'colleague' }) }).click();

const withList: Screen['prepare'] = async ({ coach, game }) => {
  const people = [
    { displayName: 'Inès Ben Amro', email: 'ines@exmaple.org', studentId: '204410', team: 'Rouge' },
    { displayName: 'Noé Lebœuf', team: 'Rouge' },
    { displayName: 'سامي الكافي', team: 'Bleu' },
  ];
  const imported = await coach!.api('POST /v1/class_lists', { body: { people, gameId: game!.gameId } });
  await coach!.api('PUT /v1/users/:userId', { userId: imported.people[2]!.id, body: { enabled: false } });
};

const corrected = `Nom;Courriel;Matricule;Équipe
Inès Ben Amor;ines@example.org;204410;Rouge
Noé Lebœuf;;;Bleu
سامي الكافي;;;Bleu`;

const users = { client: 'console', path: '/app/super_admin/users', prepare: withColleague } as const;

export const states: Screen[] = [
  { ...users, name: 'people-mentions', scenes: ['first-quarter'] },
  { ...users, name: 'people-given', scenes: ['first-quarter'], open: onColleague('users:playersName') },
  { ...users, name: 'people-coach-leaves', scenes: ['first-quarter'], open: onColleague('users:deleteName') },
  {
    client: 'console',
    name: 'people-corrected-list',
    path: '/app/admin/class_list?game=:gameId',
    scenes: ['first-quarter'],
    prepare: withList,
    async open(page) {
      const file = { name: 'liste.csv', buffer: Buffer.from(corrected), mimeType: 'text/csv' };
      await page.locator('input[type=file]').setInputFiles(file);
      await page.locator('.list-review').waitFor();
    },
  },
];
