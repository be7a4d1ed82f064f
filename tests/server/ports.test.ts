import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '@server/db/open';
import { writeSetting } from '@server/records/settings';
import { startHost } from '@server/host';
import { listen, portsFrom } from '@server/http/listen';
import { temporaryFolder } from '../support/host';

function otherProgram() {
  const server = createServer();
  onTestFinished(() => void server.close());
  return server;
}

async function start(dataDir: string, playerPort?: number) {
  const host = await startHost({
    dataDir,
    buildDir: resolve('out'),
    playerHost: '127.0.0.1',
    playerPort,
    consolePort: 0,
  });
  onTestFinished(host.close);
  return host;
}

test('when the last good port is taken, the host takes another, shows it and keeps to it', async () => {
  const dataDir = temporaryFolder();
  const occupant = otherProgram();
  const taken = await listen(occupant, '127.0.0.1', [0]);
  const db = openStore(dataDir);
  await db.write(() => writeSetting(db, 'playersPort', taken));
  db.close();

  const host = await start(dataDir);
  expect(host.playerPort).not.toBe(taken);
  expect(host.joinUrls()).toEqual([`http://127.0.0.1:${host.playerPort}`]);
  expect((await fetch(`${host.joinUrls()[0]}/api/health`)).status).toBe(200);
  await host.close();
  occupant.close();
  expect((await start(dataDir)).playerPort).toBe(host.playerPort);
});

test('a port that was asked for by name is refused rather than swapped', async () => {
  const taken = await listen(otherProgram(), '127.0.0.1', [0]);
  await expect(start(temporaryFolder(), taken)).rejects.toMatchObject({ code: 'port-taken' });
});

test('a port that the system reserves is skipped like a taken one', async () => {
  const server = otherProgram();
  vi.spyOn(server, 'listen').mockImplementationOnce(() => {
    process.nextTick(() => server.emit('error', Object.assign(new Error('reserved'), { code: 'EACCES' })));
    return server;
  });
  expect(await listen(server, '127.0.0.1', [4700, 0])).not.toBe(4700);
  expect(server.listening).toBe(true);
});

test('the search for a free port stops at the last one there is', () => {
  expect(portsFrom(65_534)).toEqual([65_534, 65_535, 0]);
});
