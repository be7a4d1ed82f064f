import { hostProcess } from '../../support/host-process';
import { median, report } from '../measures';
import { boardgameClass } from './boardgame';
import { trimestreClass } from './trimestre';
import { classRounds, type Classroom } from './workload';

const quarters = 8;
const runs = 3;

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

async function ourRound(size: number, scenario?: string) {
  const host = await hostProcess();
  return trimestreClass(host, size, quarters, undefined, 'p', scenario).then(medianRound).finally(host.dispose);
}

const middleOf = <Run extends { total: number }>(all: Run[]) => all.sort((a, b) => a.total - b.total)[all.length >> 1]!;

export async function classRoundAgainstPeer(sizes = [40, 240, 1000]) {
  for (const size of sizes) {
    // In turns, so that whatever else the machine does weighs on all three.
    const turns = [];
    while (turns.length < runs) {
      turns.push([
        await ourRound(size),
        await ourRound(size, 'garments'),
        await medianRound(await boardgameClass(size)),
      ]);
    }
    const [ours, largest, peer] = [0, 1, 2].map((side) => middleOf(turns.map((turn) => turn[side]!)));
    const each = (over: number, under: number) =>
      turns.map((turn) => (turn[over]!.total / turn[under]!.total).toFixed(1)).join(', ');

    const ratio = peer.total / ours.total;
    const figure = `${ours.text}, boardgame.io ${peer.text}: ${ratio.toFixed(1)} times faster (${each(2, 0)})`;
    const target = size < 240 ? 4 : 8;
    report(`Class round, ${size} players`, figure, `${target} times`, ratio >= target);

    const cost = largest.total / ours.total;
    report(
      'The same with three markets and a story',
      `${largest.text}: ${cost.toFixed(1)} times (${each(1, 0)})`,
      'twice',
      cost <= 2,
    );
  }
}
