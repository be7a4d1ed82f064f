import { setTimeout as pause } from 'node:timers/promises';
import { setUpClass } from '../support/class';
import { hostProcess } from '../support/host-process';
import { median, millisecondsOf, range, report } from './measures';

const people = 1000;
const betweenSavesMs = 25;
const mostSaves = 10_000;

/** A player of another game keeps saving while a list is read and imported. */
export async function classImport() {
  const host = await hostProcess();
  try {
    const { coach, players, round } = await setUpClass(host);
    const { id: roundId } = await round();
    const { id: gameId } = await coach.api('POST /v1/game', { body: { name: 'Lecture hall', product: 1 } });
    const rows = range(people).map((index) => `Student ${index},student${index}@example.org,Team ${index % 200}`);
    const file = new File([['Name,Email,Team', ...rows].join('\n')], 'class.csv');

    let importMs: number | undefined;
    const importing = millisecondsOf(async () => {
      const preview = await coach.api('POST /v1/class_lists/preview', { file, body: {} });
      await coach.api('POST /v1/class_lists', { body: { people: preview.people, gameId } });
    }).then((ms) => (importMs = ms));
    const saves: number[] = [];
    while (importMs === undefined && saves.length < mostSaves) {
      saves.push(await millisecondsOf(() => players[0]!.decide({ price: 100 + (saves.length % 10) }, roundId)));
      await pause(betweenSavesMs);
    }

    const seconds = (await importing) / 1000;
    const slowest = Math.max(...saves);
    report(`Importing ${people} people`, `${seconds.toFixed(1)} s`, 'under 60 s', seconds < 60);
    const figure = `median ${median(saves).toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms of ${saves.length}`;
    report("A player's saves meanwhile", figure, 'none over 500 ms', slowest <= 500);
  } finally {
    await host.dispose();
  }
}
