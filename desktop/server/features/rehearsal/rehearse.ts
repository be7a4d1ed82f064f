import type { WebSocket } from 'ws';
import { answerKindOf, answersAsked } from '@shared/domain/answers';
import { allOpenFields, leverOf, ruleOf } from '@shared/domain/market-fields';
import type { Scenario } from '@shared/domain/scenario/scenario';
import { nearestWithin } from '@engine/legal-decisions';
import { Luck } from '@engine/luck';
import { announcedIn } from '@engine/story/announced';
import { fromJson, toJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Services } from '../../http/services';
import { Hub } from '../../live/hub';
import { gameRow } from '../../records/games';
import { scenarioOf } from '../../records/game-scenarios';
import { currentRound } from '../../records/rounds';
import { gameIdsOf } from '../../records/seats';
import { readSheet, valuesOf } from '../../records/sheets';
import { callsIn } from '../../records/tenders';
import { takeSave } from '../decisions/socket-saves';
import { closeQuarter } from '../rounds/close-quarter';
import { openRound } from '../rounds/open-round';
import { cast, emptyStage, setStage } from './stage';

const takes = 12;
const quarterCount = 8;

const deafSocket = { send: () => undefined } as unknown as WebSocket;

/** Near the plan that would play. Most enter the markets and answer the story, so that both ways are taken. */
function madeUpEdits(db: Store, roundId: number, companyId: number): Record<string, number> {
  const sheet = readSheet(db, roundId, companyId);
  const { rules, quarter, round } = sheet;
  const plan = valuesOf(db, sheet);
  const luck = new Luck(roundId, 'bot', quarter, companyId);
  const joinsIn = companyId % 5 > 0 ? 1 : 0;
  const edits: Record<string, number> = {};
  for (const field of allOpenFields(sheet)) {
    const value = leverOf(field) === 'presence' ? joinsIn : (plan[field] ?? 0) * luck.between(0.9, 1.1);
    edits[field] = nearestWithin(value, ruleOf(rules, field));
  }
  const story = { ...announcedIn(rules, quarter), ...callsIn(db, rules, gameRow(db, round.gameId), quarter) };
  if (joinsIn) for (const id of answersAsked(story)) edits[id] = answerKindOf(id) === 'bid' ? plan.price : 1;
  return edits;
}

/** Each quarter is one short write on the stage, so that real calls pass between two. */
async function rehearse(real: Services, gameId: number, isStopped: () => boolean): Promise<void> {
  const db = emptyStage(real.db);
  const live = new Hub(db);
  const stage = { ...real, db, live, playingChanged: () => undefined };

  function playQuarter(quarter: number): void {
    if (quarter === 1) {
      db.run(query.deleteFrom('rounds'));
      openRound(stage, gameId, 1);
    }
    const roundId = currentRound(db, gameId).id;
    for (const caller of cast) {
      const body = { values: madeUpEdits(db, roundId, caller.id) };
      const message = { type: 'save', id: quarter, roundId, companyId: caller.id, body } as const;
      // Through JSON, to have the shape of a phone's.
      takeSave({ db, live, caller, socket: deafSocket }, fromJson(toJson(message)));
    }
    closeQuarter(stage, gameId, {});
  }

  try {
    await db.write(() => setStage(db, real.db, gameId, quarterCount));
    for (const caller of cast) live.join(caller, deafSocket);
    for (let played = 0; played < takes * quarterCount && !isStopped(); played++) {
      await db.write(() => playQuarter(1 + (played % quarterCount)));
    }
  } finally {
    live.close();
    db.close();
  }
}

/**
 * A quarter takes two or three times as long until V8 has compiled its code, which a game's few quarters hardly make it
 * do. So when a player arrives among `largeClass` people, the scenario of their newest game is played on a stage, once,
 * for about a second. Answers how to stop.
 */
export function rehearseLargeClasses(services: Services, largeClass: number): () => void {
  const { db, live, log } = services;
  const rehearsed = new WeakSet<Scenario>();
  let last = Promise.resolve();
  let stopped = false;

  async function rehearseFor(userId: number): Promise<void> {
    const gameId = stopped ? 0 : Math.max(0, ...gameIdsOf(db, userId));
    if (!gameId || rehearsed.has(scenarioOf(db, gameId))) return;
    rehearsed.add(scenarioOf(db, gameId));
    await rehearse(services, gameId, () => stopped);
    log.info({ gameId }, 'Rehearsed');
  }

  live.onArrival = (userId) => {
    if (live.connectedCount() < largeClass) return;
    last = last.then(() => rehearseFor(userId)).catch((err: unknown) => log.error({ err }, 'A rehearsal failed'));
  };
  return () => (stopped = true);
}
