import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** A program and its first arguments. */
export type Command = [string, ...string[]];

export const builtCommand: Command = [process.execPath, resolve('out/cli/trimestre.js')];
export const onLoopback = ['--host', '127.0.0.1', '--port', '0', '--console-port', '0'];

/** Starts a program that speaks English unless told otherwise, and ends it with the test. */
export function launch([program, ...args]: Command, { env, ...options }: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, env: { ...process.env, LC_ALL: 'en_US.UTF-8', ...env } });
  const printed = { stdout: '', stderr: '' };
  child.stdout!.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr!.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, printed, ended };
}

export function runToEnd(command: Command, { input = '', ...options }: SpawnOptions & { input?: string } = {}) {
  const { child, ended } = launch(command, options);
  child.stdin!.end(input);
  return ended;
}

/** Starts a command that hosts, and reads the addresses that it prints. */
export async function startServing(command: Command, options: SpawnOptions = {}) {
  const { child, printed, ended } = launch(command, options);
  await new Promise((ready, failed) => {
    child.stdout!.on('data', () => printed.stdout.includes('Ctrl+C') && ready(undefined));
    void ended.then((result) => failed(new Error(`It stopped before hosting: ${JSON.stringify(result)}`)));
  });
  const [consoleUrl, playerUrl] = printed.stdout.match(/http:\/\/[^\s/]+/g)!;
  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  return { consoleUrl, playerUrl, printed, stop };
}
