// Serves both clients with hot reload, and restarts the host whenever its sources change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createListener } from 'node:net';
import { ensureBuilt } from './build.js';
import { ensureInstalled } from './install.js';
import { inProject } from './project.js';

ensureInstalled();
ensureBuilt();
// A build would otherwise set this to production for the whole process, which turns hot reload off.
process.env.NODE_ENV = 'development';
const { build, createServer } = await import('vite');
const configFile = inProject('vite.config.ts');

async function freePort() {
  const listener = createListener().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (listener.address());
  await once(listener.close(), 'close');
  return String(port);
}

const ports = { console: await freePort(), player: await freePort() };
for (const [mode, port] of Object.entries(ports)) {
  // The Host header goes through unchanged, so that it matches the page's Origin.
  const proxy = { '^/api/': { target: `http://127.0.0.1:${port}`, ws: true } };
  const client = await createServer({ configFile, mode, server: { host: '127.0.0.1', proxy }, clearScreen: false });
  await client.listen();
  console.log(`Hot-reloading ${mode}: ${client.resolvedUrls?.local[0]}`);
}

const flags = ['--data', inProject('.dev-data'), '--host', '127.0.0.1', '--port', ports.player];
const command = [inProject('out/cli/trimestre.js'), 'serve', ...flags, '--console-port', ports.console];

/** @type {import('node:child_process').ChildProcess | undefined} */
let host;
let restarts = Promise.resolve();
async function restartHost() {
  if (host?.kill()) await once(host, 'exit');
  host = spawn(process.execPath, [...command, ...process.argv.slice(2)], { stdio: ['ignore', 'ignore', 'inherit'] });
  console.log('Host started.');
}
process.on('exit', () => host?.kill());
process.on('SIGINT', () => process.exit());

const restartOnBuild = { name: 'restart-host', writeBundle: () => (restarts = restarts.then(restartHost)) };
await build({ configFile, mode: 'cli', logLevel: 'warn', plugins: [restartOnBuild], build: { watch: {} } });
