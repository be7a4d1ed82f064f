import { readFlags } from './flags';
import { simulate } from './simulate';

export function run(args: string[]): Promise<number> {
  readFlags(args, { values: [] });
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(0);
  });
  return simulate(process.stdin, process.stdout);
}
