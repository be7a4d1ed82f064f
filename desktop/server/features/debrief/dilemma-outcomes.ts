import { setImmediate as letOthersIn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { DebriefedDilemma } from '@shared/api/schemas/story';
import { certain } from '@shared/domain/certain';
import type { CompanyState } from '@shared/domain/company-state';
import type { Effect } from '@shared/domain/effects';
import { meanOf } from '@shared/domain/mean';
import { quartersUpTo } from '@shared/domain/rounds';
import type { Scenario } from '@shared/domain/scenario/scenario';
import type { Dilemma } from '@shared/domain/scenario/story';
import { zip } from '@engine/zip';
import type { Store } from '../../db/store';
import { playedScenario } from '../../records/game-scenarios';
import { gameRow } from '../../records/games';
import { settledDilemma } from '../../records/settled-dilemmas';
import type { History } from './history';
import { replayOf, type Replay } from './replay';

type Outcome = NonNullable<DebriefedDilemma['options'][number]['outcome']>;

/** The last quarter in which any of its options can still be felt. */
function lastFelt({ quarter, options }: Dilemma): number {
  const ends = (effects: Effect[], from: number) => effects.map(({ delay, duration }) => from + delay + duration - 1);
  return Math.max(
    quarter,
    ...options.flatMap(({ effects, consequences }) => [
      ...ends(effects, quarter),
      ...consequences.flatMap((one) => ends(one.effects, quarter + one.delay)),
    ]),
  );
}

/** By company number, quarter after quarter: how far ahead it really was of a game in which nobody met the dilemma. */
async function gapsFrom(
  dilemma: Dilemma,
  played: Scenario,
  history: History,
  replays: Replay[],
): Promise<Map<number, Outcome[]>> {
  const dilemmas = played.story.dilemmas.filter(({ key }) => key !== dilemma.key);
  const scenario = { ...played, story: { ...played.story, dilemmas } };
  const states = new Map<number, CompanyState>();
  const gaps = new Map<number, Outcome[]>();
  for (const [index, { entrants: real, playUnder }] of replays.entries()) {
    await letOthersIn();
    const quarter = dilemma.quarter + index;
    const entrants = real.map((one) => ({ ...one, state: (!one.fresh && states.get(one.key)) || one.state }));
    const figures = new Map(certain(history[quarter - 1]).map(({ company, figures }) => [company.number, figures]));
    zip(entrants, playUnder(scenario, entrants), ({ key, fresh }, { state, metrics }) => {
      // A company that is reset leaves its choices behind, and is followed no further.
      if (quarter > dilemma.quarter && (fresh || !states.has(key))) return states.delete(key);
      const { companyValue, peopleScore, planetScore } = certain(figures.get(key));
      const gap = {
        value: companyValue - metrics.companyValue,
        people: peopleScore - metrics.peopleScore,
        planet: planetScore - metrics.planetScore,
      };
      states.set(key, state);
      return gaps.set(key, [...(gaps.get(key) ?? []), gap]);
    });
  }
  return gaps;
}

const outcomeOf = (takers: Outcome[][]): Outcome => ({
  value: meanOf(takers, (gaps) => gaps.at(-1)?.value ?? 0),
  people: meanOf(takers.flat(), ({ people }) => people),
  planet: meanOf(takers.flat(), ({ planet }) => planet),
});

/**
 * What each option led to. Its takers' results alone would not tell, since they differ in every other decision too.
 * The store is read at once. The replays, the bulk of the work, then take turns with the host's other calls.
 */
export async function dilemmaOutcomes(db: Store, gameId: number, history: History): Promise<DebriefedDilemma[]> {
  const game = gameRow(db, gameId);
  const scenario = playedScenario(db, game);
  const isOver = history.length === game.quarterCount;
  const byQuarter: Replay[] = [];
  const met = scenario.story.dilemmas
    .filter(({ quarter }) => quarter <= history.length)
    .sort((a, b) => a.quarter - b.quarter)
    .map((dilemma) => ({
      dilemma,
      settled: settledDilemma(db, gameId, dilemma, [1, history.length]),
      replays: quartersUpTo(Math.min(history.length, lastFelt(dilemma)))
        .slice(dilemma.quarter - 1)
        .map((quarter) => (byQuarter[quarter] ??= replayOf(db, gameId, quarter))),
    }));

  const outcomes: DebriefedDilemma[] = [];
  for (const { dilemma, settled, replays } of met) {
    const gaps = await gapsFrom(dilemma, scenario, history, replays);
    const options = zip(settled.options, dilemma.options, (option, { consequences }) => ({
      ...option,
      outcome: option.takers.length > 0 ? outcomeOf(option.takers.map((number) => gaps.get(number) ?? [])) : null,
      escaped: consequences.filter(
        ({ text, delay }) =>
          isOver &&
          dilemma.quarter + delay <= history.length &&
          !option.struck.some((one) => isDeepStrictEqual(one.text, text)),
      ),
    }));
    outcomes.push({ ...settled, options });
  }
  return outcomes;
}
