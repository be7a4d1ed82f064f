import { readFlags } from './flags';
import { simulate } from './simulate';

export function run(args: string[]): Promise<number> {
  readFlags(args, { values: [] });
  return simulate(process.stdin, process.stdout);
}
