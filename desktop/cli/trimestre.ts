#!/usr/bin/env node
import { version } from '../../package.json';
import { commands } from './commands';
import { chooseLanguage, explain, t, UsageError } from './wording';

const help = (): string =>
  Object.entries(commands)
    .map(([name, { flags }]) => `trimestre ${name} ${flags}\n    ${t(`commands.${name}`)}`)
    .join('\n');

async function main([name = 'help', ...args]: string[]): Promise<number> {
  await chooseLanguage([Intl.DateTimeFormat().resolvedOptions().locale]);
  if (name === '--version' || name === 'help' || [name, ...args].some((word) => word === '--help' || word === '-h')) {
    console.log(name === '--version' ? version : help());
    return 0;
  }
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new UsageError(t('usage.unknown', { argument: name }));
  return (await command.load()).run(args);
}

// No top-level await: the commands' chunks import from this one, and would wait for it for ever.
main(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    console.error(explain(error));
    process.exitCode = error instanceof UsageError ? 2 : 1;
  },
);
