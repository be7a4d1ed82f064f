import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const builtCommand = resolve('out/cli/trimestre.js');

async function serve(dataDir: string, playerPort: number, consolePort: number, aheadMs = 0) {
  const flags = ['--data', dataDir, '--host', '127.0.0.1', '--port', playerPort, '--console-port', consolePort];
  const clock = aheadMs
    ? ['--import', `data:text/javascript,const { now } = Date; Date.now = () => now() + ${aheadMs}`]
    : [];
  const child = spawn(process.execPath, [...clock, builtCommand, 'serve', ...flags.map(String)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  let printed = '';
  const ports = await new Promise<number[]>((ready, failed) => {
    child.stdout.on('data', (chunk) => {
      const found = [...(printed += chunk).matchAll(/http:\/\/[\w.]+:(\d+)\D/g)].map((match) => Number(match[1]));
      if (found.length >= 2) ready(found);
    });
    void exited.then(() => failed(new Error(`The host stopped before it was ready: ${printed}`)));
  });
  const stop = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    await exited;
  };
  return { consolePort: ports[0]!, playerPort: ports[1]!, pid: child.pid!, stop };
}

/** The built `trimestre serve`, in its own process, on loopback. `dispose` ends it and removes its store. */
export async function hostProcess(dataDir = mkdtempSync(join(tmpdir(), 'trimestre-'))) {
  let running = await serve(dataDir, 0, 0);
  const { playerPort, consolePort } = running;
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => running.stop(signal);
  const start = async (aheadMs?: number) => void (running = await serve(dataDir, playerPort, consolePort, aheadMs));
  return {
    dataDir,
    playerPort,
    consoleUrl: `http://127.0.0.1:${consolePort}`,
    playerUrl: `http://127.0.0.1:${playerPort}`,
    pid: () => running.pid,
    stop,
    start,
    /** `aheadMs` puts the new process's clock forward. */
    restart: (aheadMs?: number) => stop().then(() => start(aheadMs)),
    dispose: () => stop('SIGKILL').then(() => rmSync(dataDir, { recursive: true, force: true })),
  };
}
