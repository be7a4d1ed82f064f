import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, test } from 'vitest';
import { expectToHostAGame } from '../support/installed-host';
import { temporaryFolder } from '../support/host';
import { copySources, run } from './checkout';

const root = temporaryFolder(afterAll);
const consumer = join(root, 'consumer');
const command = join(consumer, 'node_modules/.bin/trimestre');
mkdirSync(consumer);
writeFileSync(join(consumer, 'package.json'), '{}');

test('installed from `npm pack`, the command hosts a whole game', async () => {
  const tarball = await run('.', ['npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', root]);
  await run(consumer, ['npm', 'install', '--no-save', join(root, tarball)]);
  await expectToHostAGame([command], join(root, 'data-of-tarball'), { cwd: root });
});

test('installed from a git URL, the command hosts a whole game', async () => {
  const repository = await copySources(join(root, 'repository'));
  const git = (...args: string[]) =>
    run(repository, ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.test', ...args]);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'Sources');

  // The libraries of the first install stay, with the driver it compiled: CC spares npm's own clone a second compile.
  for (const path of [command, join(consumer, 'node_modules/trimestre')]) rmSync(path, { recursive: true });
  await run(consumer, ['npm', 'install', `git+${pathToFileURL(repository)}`], { CC: 'false' });
  await expectToHostAGame([command], join(root, 'data-of-git'), { cwd: root });
});
