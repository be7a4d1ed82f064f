import { setUpClass } from '../support/class';
import { hostProcess } from '../support/host-process';
import { playLargeGame } from '../support/large-game';
import { median, millisecondsOf, peakMegabytes, report } from './measures';

/** The workbook of 200 companies over 40 quarters, while a player of another game keeps saving. */
export async function workbook() {
  const host = await hostProcess();
  try {
    const { coach, gameId } = await playLargeGame(host);
    const { players, round } = await setUpClass(host, { coach });
    const roundId = (await round()).id;
    const [times, saves]: [number[], number[]] = [[], []];
    for (let left = 3; left > 0; left--) {
      const count = times.length;
      const writing = millisecondsOf(() => coach.api('GET /v1/exports/game/:gameId.xlsx', { gameId }));
      void writing.then((time) => times.push(time));
      while (times.length === count && saves.length < 10_000) {
        saves.push(await millisecondsOf(() => players[0]!.decide({ price: 100 }, roundId)));
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    }
    const saving = `saves meanwhile: ${median(saves).toFixed(0)} ms, at worst ${Math.max(...saves).toFixed(0)} ms`;
    report(
      'Workbook, 200 companies, 40 quarters',
      `${median(times).toFixed(0)} ms; ${saving}`,
      'under 5 s',
      median(times) < 5000,
    );
    for (const dialect of ['plain', 'french'] as const) {
      await coach.api('GET /v1/exports/game/:gameId.csv', { gameId, query: { dialect } });
    }
    const memory = peakMegabytes(host.pid());
    report('Peak memory with the workbook and both CSV files', `${memory.toFixed(0)} MB`, 'under 300 MB', memory < 300);
    const marking = await millisecondsOf(() => coach.api('GET /v1/games/:gameId/marks', { gameId }));
    report('Marks of the same game', `${marking.toFixed(0)} ms`, 'under 1 s', marking < 1000);
  } finally {
    await host.dispose();
  }
}
