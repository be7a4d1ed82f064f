import type { Page } from '@playwright/test';
import { createPlayers } from '../../support/class';
import { joinPage } from '../../support/join-page';
import { fileOf, recording } from '../../support/uploads';
import type { Screen, Setting } from '../screen';

const home = '/app/user/joined-game';
const recordings = ['tone.mp3', 'clip.mp4'] as const;
const joinPath = ({ game }: Setting) => `/join/${game!.game.joinCode}`;
const press =
  (key: string) =>
  (page: Page, { t }: Setting) =>
    page
      .getByRole('main')
      .getByRole('button', { name: t(key), exact: true })
      .first()
      .click();

type State = Omit<Screen, 'client'>;

const joining: State[] = [
  { name: 'join-newcomer', path: joinPath, scenes: ['lobby', 'finished'], signedOut: true },
  { name: 'join-wrong-code', path: '/join/nope', scenes: ['empty'], signedOut: true },
  {
    name: 'join-team-unfilled',
    path: joinPath,
    scenes: ['lobby'],
    signedOut: true,
    async open(page, setting) {
      await page.getByText(setting.t('joining:joinTeam'), { exact: true }).click();
      await press('joining:join')(page, setting);
    },
  },
  {
    name: 'join-waiting',
    path: joinPath,
    scenes: ['lobby'],
    signedOut: true,
    // Its requests must not show on the other screens of the scene.
    ownStore: true,
    open: (page, { language }) => joinPage(page, language).signUp('Nour', { team: 'Atlas' }),
  },
  {
    name: 'join-wrong-password',
    path: joinPath,
    scenes: ['lobby'],
    signedOut: true,
    ownStore: true,
    async open(page, { t, language, game }) {
      await page.getByLabel(t('joining:yourName')).fill(game!.players[0]!.session.user.displayName);
      await page.getByLabel(t('joining:choosePassword'), { exact: true }).fill('not-this-one');
      await joinPage(page, language).choose({ team: 'Atlas' });
      await page.getByRole('alert').waitFor();
    },
  },
  {
    name: 'join-closed',
    path: joinPath,
    scenes: ['lobby'],
    signedOut: true,
    prepare: ({ coach, game }) =>
      coach!.api('PUT /v1/games/:gameId/joining', { gameId: game!.gameId, body: { open: false } }),
  },
  {
    name: 'join-asked',
    path: joinPath,
    scenes: ['lobby'],
    async prepare({ host, coach, game }) {
      const [nour] = await createPlayers(host, coach!, ['nour']);
      const body = { companyId: game!.companies[0]!.id };
      await nour!.api('POST /v1/join/:code/me', { code: game!.game.joinCode!, body });
    },
  },
];

const playing: State[] = [
  {
    name: 'home-archived',
    path: home,
    scenes: ['full'],
    prepare: ({ coach, game }) => coach!.api('DELETE /v1/games/:gameId', { gameId: game!.gameId }),
  },
  { name: 'home', path: home, scenes: ['first-quarter', 'finished'] },
  {
    name: 'home-news',
    path: home,
    scenes: ['first-quarter'],
    async prepare({ coach, game }) {
      const { gameId, players } = game!;
      const event = (await coach!.api('GET /v1/events')).find(({ key }) => key === 'weakDinar')!.id;
      await coach!.api('POST /v1/event_games', { body: { game: gameId, event, quarter: 2, announced: true } });
      const grant = { companyId: players[0]!.companyId, body: { amount: 5000, reason: 'Meilleur pitch' } };
      await coach!.api('POST /v1/companies/:companyId/adjustments', grant);
      await coach!.api('POST /v1/games/:gameId/messages', { gameId, body: { text: 'Plus que dix minutes !' } });
      await coach!.api('POST /v1/timing/game/:gameId/countdown', { gameId, body: { minutes: 10 } });
      await players[0]!.validate();
    },
  },
  {
    name: 'quarter-ends',
    path: home,
    scenes: ['first-quarter'],
    // Each picture closes one more quarter, which the other screens of the scene must not see.
    ownStore: true,
    open: (page, { game }) => Promise.all([game!.pass(), page.waitForURL(/report/)]),
  },
  {
    name: 'report-overpriced',
    path: '/app/user/report',
    scenes: ['first-quarter'],
    prepare: ({ game }) => game!.players[0]!.decide({ price: 150 }).then(() => game!.pass()),
  },
  {
    name: 'balance-sheet-ruined',
    path: '/app/user/game-accounting-balance-sheet',
    scenes: ['first-quarter'],
    prepare: ({ game }) => game!.players[0]!.decide({ price: 190 }).then(() => game!.pass(3)),
  },
  {
    name: 'cash-flow',
    path: '/app/user/game-solde-intermediaire',
    scenes: ['full'],
    open: press('accounts:statements.cashFlow'),
  },
  ...[1, 2].map((marketStudy): State => ({
    name: `competition-study-${marketStudy}`,
    path: '/app/user/game-competitive',
    scenes: ['full'],
    prepare: ({ game }) => game!.players[0]!.decide({ marketStudy }).then(() => game!.pass()),
  })),
  {
    name: 'take-home-marked',
    path: '/app/user/take-home',
    scenes: ['finished'],
    prepare: ({ coach, game }) =>
      coach!.api('PUT /v1/games/:gameId/marks', { gameId: game!.gameId, body: { published: true } }),
  },
  {
    name: 'lesson',
    path: '/app/user/learning',
    scenes: ['empty'],
    open: (page) => page.locator('.lesson summary').first().click(),
  },
  {
    name: 'lesson-recordings',
    path: '/app/user/learning',
    scenes: ['empty'],
    async prepare({ coach }) {
      for (const name of recordings) {
        const upload = await coach!.api('POST /v1/media_objects', { file: fileOf(recording(name), name) });
        await coach!.api('POST /v1/items', { body: { name, menu: 1, file: upload['@id'] } });
      }
    },
    async open(page) {
      for (const name of recordings) await page.getByText(name, { exact: true }).click();
    },
  },
];

const createOwnGame: State['prepare'] = ({ player }) =>
  player!.api('POST /v1/individual_games', {
    body: { companyName: 'Jasmin', product: 1, quarterCount: 8, level: 1, difficulty: 'easy', rivals: 5 },
  });

const lists: State[] = [
  {
    name: 'public-game',
    path: '/app/user/games',
    scenes: ['empty'],
    prepare: ({ coach }) =>
      coach!.api('POST /v1/game', {
        body: { name: 'Atelier du jeudi', product: 2, quarterCount: 6, level: 1, private: false },
      }),
    open: (page, { t }) => page.getByRole('link', { name: t('lobby:join'), exact: true }).click(),
  },
  { name: 'own-games', path: '/app/user/individualgames', scenes: ['empty'], prepare: createOwnGame },
  {
    name: 'own-game-delete',
    path: '/app/user/individualgames',
    scenes: ['empty'],
    prepare: createOwnGame,
    open: (page, { t }) => page.getByRole('button', { name: t('lobby:delete', { name: 'Jasmin' }) }).click(),
  },
  {
    name: 'own-game-restart',
    path: '/app/user/individualgames',
    scenes: ['empty'],
    prepare: createOwnGame,
    async open(page, setting) {
      await press('player-menu:play')(page, setting);
      await press('lobby:restart')(page, setting);
    },
  },
];

export const states: Screen[] = [...joining, ...playing, ...lists].map((state) => ({ ...state, client: 'player' }));
