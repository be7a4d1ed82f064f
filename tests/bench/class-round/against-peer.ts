import { hostProcess } from '../../support/host-process';
import { median, report } from '../measures';
import { boardgameClass } from './boardgame';
import { trimestreClass } from './trimestre';
import { classRounds, type Classroom } from './workload';

const quarters = 8;

async function medianRound(room: Classroom & { close(): unknown }) {
  try {
    const rounds = await classRounds(room, quarters);
    const of = (part: keyof (typeof rounds)[0]) => median(rounds.map((round) => round[part]));
    return {
      total: of('total'),
      text: `${of('total').toFixed(0)} ms (saves ${of('saving').toFixed(0)}, pass ${of('passing').toFixed(0)})`,
    };
  } finally {
    await room.close();
  }
}

export async function classRoundAgainstPeer(sizes = [40, 240, 1000]) {
  for (const size of sizes) {
    const host = await hostProcess();
    const ours = await trimestreClass(host, size, quarters).then(medianRound).finally(host.dispose);
    const peer = await medianRound(await boardgameClass(size));
    const ratio = peer.total / ours.total;
    const figure = `${ours.text}, boardgame.io ${peer.text}: ${ratio.toFixed(1)} times faster`;
    report(`Class round, ${size} players`, figure, '4 times', ratio >= 4);
  }
}
