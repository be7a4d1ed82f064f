import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostProcess } from '../host-process';
import { audit } from './audit';
import { kinds, setUpWorkload, type Kind } from './workload';

function seeded(seed: string) {
  let draws = 0;
  return () => hash('sha256', `${seed} ${draws++}`, 'buffer').readUInt32BE() / 2 ** 32;
}

/**
 * Kills the real host under load, reopens it and audits the store, `kills` times.
 * Each kill aims at one kind of call in turn, and falls at a random share of the time that such a call last took.
 */
export async function runKills(kills: number, seed: number) {
  const host = await hostProcess();
  const moment = seeded(`moments ${seed}`);
  const tally = Object.fromEntries(kinds.map((kind) => [kind, { answered: 0, cutShort: 0 }]));
  const lastMs = new Map<Kind, number>();
  try {
    const workload = await setUpWorkload(host, seeded(`load ${seed}`));
    for (let kill = 0; kill < kills; kill++) {
      const target = kinds[kill % kinds.length]!;
      const share = 1.3 * moment();
      const underWay = new Set<{ kind: Kind }>();
      let killing: Promise<void> | undefined;
      let warmUp = 3 * moment();

      const killAfter = async (ms: number) => {
        await sleep(ms);
        for (const { kind } of underWay) tally[kind]!.cutShort++;
        await host.stop('SIGKILL');
      };
      await workload.run(async ([kind, act]) => {
        const isQuick = !['class list', 'game file'].includes(kind);
        if (kind === target && lastMs.has(kind) && (!isQuick || warmUp-- < 1))
          killing ??= killAfter(share * lastMs.get(kind)!);
        const call = { kind };
        const start = performance.now();
        underWay.add(call);
        await act();
        underWay.delete(call);
        lastMs.set(kind, performance.now() - start);
        tally[kind]!.answered++;
      });
      if (!killing) throw new Error('The host stopped by itself');
      await killing;
      await host.start();
      audit(host.dataDir, workload);
    }
    return tally;
  } finally {
    await host.dispose();
  }
}
