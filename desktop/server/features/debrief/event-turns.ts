import type { EventTurn } from '@shared/api/schemas/debrief';
import { certain } from '@shared/domain/certain';
import { meanOf } from '@shared/domain/mean';
import { occasionalReasons, profitReasons } from '@shared/domain/changes';
import type { Store } from '../../db/store';
import type { StruckEvent } from '../../db/stored-json';
import { closedQuarter } from '../../records/quarter-inputs';
import { compareChanges } from './compare-changes';
import { highest, type History } from './history';
import { replayOf } from './replay';
import type { TellingSizes } from './telling-sizes';

interface Strike {
  quarter: number;
  event: StruckEvent;
  /** How far the class's mean profit moved that quarter. */
  shock: number;
}

/** Each costs two replays of the whole class. */
const eventsShown = 3;

/** An event that lasts counts in its first quarter. */
function strikesOf(db: Store, gameId: number, history: History): Strike[] {
  let before = { eventIds: [] as number[], profit: 0 };
  return history.flatMap((outcomes) => {
    const { quarter } = certain(outcomes[0]);
    const { events } = certain(closedQuarter(db, gameId, quarter)).inputs;
    const profit = meanOf(outcomes, ({ figures }) => figures.netProfit);
    const shock = Math.abs(profit - before.profit);
    const fresh = events.filter(({ id, impact }) => impact !== 0 && !before.eventIds.includes(id));
    before = { eventIds: events.map(({ id }) => id), profit };
    return fresh.map((event) => ({ quarter, event, shock }));
  });
}

/** What the event alone did: the same decisions and the same luck, with it and without. */
function measure(db: Store, gameId: number, { quarter, event }: Strike): EventTurn {
  const { inputs, entrants, play } = replayOf(db, gameId, quarter);
  const spared = play({ inputs: { ...inputs, events: inputs.events.filter(({ id }) => id !== event.id) } });
  const changes = play().map(({ explain }, index) => ({
    companyId: certain(entrants[index]).companyId,
    ...compareChanges(certain(spared[index]).explain().profitChange, explain().profitChange),
  }));
  const parts = Object.fromEntries(
    [...profitReasons, ...occasionalReasons]
      .filter((reason) => changes.some((each) => reason in each.parts))
      .map((reason) => [reason, meanOf(changes, (each) => each.parts[reason] ?? 0)]),
  );
  const most = certain(highest(changes, ({ from, to }) => Math.abs(to - from)));
  return {
    kind: 'event',
    quarter,
    event,
    profit: {
      from: meanOf(changes, ({ from }) => from),
      to: meanOf(changes, ({ to }) => to),
      parts: parts as EventTurn['profit']['parts'],
    },
    companyId: most.companyId,
    effect: most.to - most.from,
  };
}

export const eventTurns = (db: Store, gameId: number, history: History, telling: TellingSizes): EventTurn[] =>
  strikesOf(db, gameId, history)
    .sort((a, b) => b.shock - a.shock)
    .slice(0, eventsShown)
    .map((strike) => measure(db, gameId, strike))
    .filter(({ profit }) => Math.abs(profit.to - profit.from) >= telling.effect);
