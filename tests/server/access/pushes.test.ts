import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { signedOutCloseCode, topics } from '@shared/api/pushes';
import { push } from '@shared/api/schemas/push';
import { listenAs } from '../../support/live';
import { academy, type Academy } from './academy';
import { accounts, owners, staff, wholeGame, type Audience } from './callers';
import { planted, secretsLeakedTo } from './secrets';

type Cause = (academy: Academy, settle: () => Promise<unknown>, phone: Awaited<ReturnType<typeof listenAs>>) => unknown;
const inMain = ({ gameId }: Academy) => ({ gameId });
const classmates: Audience = ['player', 'teammate', 'rival'];

/** By type, or by topic for `changed`: who hears it, and what makes it happen. */
const expected: [kind: string, heardBy: Audience, cause: Cause][] = [
  ['hello', accounts, () => undefined],
  ['pong', accounts, (_, settle) => settle()],
  // Its author too, who may have a second device.
  ['decisions-changed', ['player', 'teammate'], ({ player }) => player.decide({ advertising: planted.atlasPending })],
  ['decisions-changed', ['rival'], ({ rival }) => rival.decide({ advertising: planted.byrsaPending })],
  [
    'saved',
    ['player'],
    async ({ main, companyId }, _, phone) =>
      phone.save({ companyId, roundId: (await main.round()).id }, { values: {} }),
  ],
  [
    'save-refused',
    ['player'],
    ({ companyId }, _, phone) => phone.save({ companyId, roundId: 1 }, {}).catch(() => undefined),
  ],
  [
    'room',
    ['teammate', 'player', ...owners],
    ({ applicant, lobby }) => applicant.api('DELETE /v1/games/:gameId/entry', lobby),
  ],
  [
    'games',
    ['rival'],
    ({ owner, gameId, rival }) => owner.api('DELETE /v1/games/:gameId/players/:userId', { gameId, userId: rival.id }),
  ],
  ['game', wholeGame, ({ owner, eventGameId }) => owner.api('DELETE /v1/event_games/:eventGameId', { eventGameId })],
  ['results', wholeGame, ({ owner, companyId }) => owner.api('PUT /v1/reset_game/company/:companyId', { companyId })],
  [
    'marks',
    wholeGame,
    ({ owner, gameId }) => owner.api('PUT /v1/games/:gameId/marks', { gameId, body: { published: false } }),
  ],
  [
    'learning',
    wholeGame,
    ({ owner, gameId }) => owner.api('PUT /v1/games/:gameId/learning', { gameId, body: { part: 'intent', on: false } }),
  ],
  ['rules', wholeGame, ({ owner, gameId }) => owner.api('PUT /v1/game/:gameId', { gameId, body: { currency: 'EUR' } })],
  ['game-started', wholeGame, ({ owner, lobby }) => owner.api('POST /v1/rounds/pass0/:gameId', lobby)],
  ['quarter-passed', wholeGame, ({ main }) => main.pass()],
  [
    'quarter-passed',
    ['player', 'superAdmin'],
    ({ player, soloId }) => player.api('POST /v1/rounds/pass/:gameId', { gameId: soloId }),
  ],
  [
    'notification',
    classmates,
    ({ owner, gameId }) => owner.api('POST /v1/games/:gameId/messages', { gameId, body: { text: 'Hello' } }),
  ],
  [
    'notification',
    ['player', 'teammate'],
    ({ owner, companyId }) =>
      owner.api('POST /v1/companies/:companyId/adjustments', {
        companyId,
        body: { amount: 1, reason: planted.grantReason },
      }),
  ],
  ['export-progress', ['owner'], (world) => world.owner.api('GET /v1/exports/game/:gameId.xlsx', inMain(world))],
  [
    'import-progress',
    ['owner'],
    ({ owner }) => owner.api('POST /v1/class_lists', { body: { people: [{ displayName: 'Sami' }] } }),
  ],
  [
    'reset-requests-changed',
    staff,
    ({ owner, player }) => owner.api('DELETE /v1/reset_requests/:userId', { userId: player.id }),
  ],
];

test('every type of push, and every topic, has an expectation', () => {
  const kinds = [...push.options.map(({ shape }) => shape.type.value), ...topics];

  expect(new Set([...expected.map(([kind]) => kind), 'changed'])).toEqual(new Set(kinds));
});

test('each push reaches those it is meant for, and tells them nothing more', async () => {
  const world = await academy();
  const { host, callers, lobby } = world;
  const sockets = await Promise.all(
    accounts.map(async (name) => ({ name, ...(await listenAs(callers[name as keyof typeof callers])) })),
  );
  const settle = () => Promise.all(sockets.map(({ settled }) => settled()));

  for (const [kind, heardBy, cause] of expected) {
    await cause(
      world,
      settle,
      sockets.find(({ name }) => name === 'player')!,
    );
    // Presence refreshes every room for a while, so that topic is read for one game.
    const isIt = (push) => (push.topic ?? push.type) === kind && (kind !== 'room' || push.gameId === lobby.gameId);
    const hearers = () => sockets.filter(({ pushes }) => pushes.some(isIt)).map(({ name }) => name);
    await expect.poll(hearers, { message: kind, interval: 5 }).toEqual(expect.arrayContaining([...heardBy]));
    await settle();
    expect.soft(hearers().sort(), kind).toEqual([...heardBy].sort());
    for (const { name, pushes } of sockets) {
      // The private event of the quarter that closes has struck, and is news.
      const struck = kind === 'quarter-passed' && wholeGame.includes(name) ? planted.dueEvent : undefined;
      const leaks = secretsLeakedTo(name, JSON.stringify(pushes.splice(0))).filter((secret) => secret !== struck);
      expect(leaks, `${kind} to ${name}`).toEqual([]);
    }
    world.store.restore();
  }

  const refused = [
    ...[host.playerUrl, host.consoleUrl].flatMap((origin) => [
      [origin, ''],
      [origin, callers.disabled.session.token],
    ]),
    ...staff.map((name) => [host.playerUrl, callers[name as keyof typeof callers].session.token]),
  ];
  for (const [origin, token] of refused) {
    const socket = new WebSocket(`${origin!.replace('http', 'ws')}/api/live`);
    socket.on('open', () => socket.send(JSON.stringify({ token }))).on('message', () => socket.close(4000));
    expect((await once(socket, 'close'))[0]).toBe(signedOutCloseCode);
  }
});
