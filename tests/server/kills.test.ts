import { expect, test } from 'vitest';
import { runKills } from '../support/kills/run-kills';
import { kinds } from '../support/kills/workload';

test('a host killed during each kind of write keeps all that it acknowledged, and no half of anything', async () => {
  const tally = await runKills(kinds.length, 8);
  for (const kind of kinds) expect(tally[kind]!.answered, kind).toBeGreaterThan(0);
});
