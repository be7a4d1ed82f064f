import type { Rules } from '@shared/domain/scenario/rules';
import { rulesOf, scenario as scenarioSchema, type Scenario } from '@shared/domain/scenario/scenario';
import { fromJson, toJson } from '../db/columns';
import { certain } from '../db/found';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { Row } from '../db/tables';

const scenarioQuery = query
  .selectFrom('gameScenarios')
  .select('scenario')
  .where('gameId', '=', named('gameId'))
  .compile();

/** By their text, and not by game: no restore, import or rollback can then leave a game with another's. */
const parsed = new Map<string, Scenario>();
const mostParsed = 100;

/** The copy that the game has kept since its creation. Games share the answer, so it is never to be changed. */
export function scenarioOf(db: Store, gameId: number): Scenario {
  const text = certain(db.get(scenarioQuery, { gameId })).scenario;
  let scenario = parsed.get(text);
  if (!scenario) {
    if (parsed.size === mostParsed) parsed.clear();
    parsed.set(text, (scenario = scenarioSchema.parse(fromJson(text))));
  }
  return scenario;
}

export function keepScenario(db: Store, gameId: number, scenario: Scenario): void {
  db.run(query.replaceInto('gameScenarios').values({ gameId, scenario: toJson(scenario) }));
}

/** What players may read of it, under the name that the game gives its currency. */
export function publicRulesOf(db: Store, { id, devise }: Pick<Row<'games'>, 'id' | 'devise'>): Rules {
  const rules = rulesOf(scenarioOf(db, id));
  return { ...rules, country: { ...rules.country, currency: devise } };
}
