import type { timingEndpoints } from '@shared/api/endpoints/timing';
import type { Timing } from '@shared/api/schemas/timing';
import { flag } from '../../db/columns';
import { query } from '../../db/query';
import { ok, type Handlers } from '../../http/handler';
import type { SignedIn } from '../../http/services';
import { dropDeadline, runningUntil } from '../../records/deadlines';
import { logGameAction } from '../../records/game-log';
import { changeGame, gameRow } from '../../records/games';
import { currentRound } from '../../records/rounds';
import { changeCountdown, startCountdown } from './countdown';
import { addDatedPass, datedPassesOf, dropDatedPass } from './dated-passes';
import { pauseGame, resumeGame } from './pause';
import { timingView } from './timing-view';
import { weeksAfter } from './wall-clock';

function announceTiming(call: SignedIn & { params: { gameId: number } }): Timing {
  call.live.changed(call.params.gameId, 'game');
  return timingView(call, call.params.gameId);
}

export const timingHandlers: Handlers<typeof timingEndpoints> = {
  'GET /v1/timing/game/:gameId': (call) => timingView(call, call.params.gameId),

  'PUT /v1/timing/game/:gameId': (call) => {
    const { db, params, body } = call;
    const { id, pausedAt } = gameRow(db, params.gameId);
    if (body.passWhenReady !== undefined) {
      changeGame(db, id, { passWhenReady: flag(body.passWhenReady) });
      dropDeadline(db, id, 'allReady');
    }
    if (body.paused === (pausedAt === null)) {
      if (body.paused) pauseGame(call, id, 'coach');
      else resumeGame(call, id);
      logGameAction(call, id, body.paused ? 'quarters.paused' : 'quarters.resumed');
    }
    return announceTiming(call);
  },

  'DELETE /v1/timing/game/:gameId/all_ready': (call) => {
    const { db, clock, params } = call;
    // Even if an edit has just stopped the wait: the coach still means the quarter to stay open.
    if (gameRow(db, params.gameId).passWhenReady && currentRound(db, params.gameId).status === 'open') {
      const keptOpen = { ...runningUntil('allReady', clock.now()), state: 'held' } as const;
      db.run(query.replaceInto('deadlines').values({ gameId: params.gameId, ...keptOpen }));
    }
    return announceTiming(call);
  },

  'POST /v1/timing/game/:gameId/countdown': (call) => {
    startCountdown(call, call.params.gameId, call.body.minutes);
    return announceTiming(call);
  },

  'PUT /v1/timing/game/:gameId/countdown': (call) => {
    changeCountdown(call, call.params.gameId, call.body);
    return announceTiming(call);
  },

  'DELETE /v1/timing/game/:gameId/countdown': (call) => {
    dropDeadline(call.db, call.params.gameId, 'countdown');
    return announceTiming(call);
  },

  'GET /v1/rounds/roundpass/:gameId': (call) => datedPassesOf(call, call.params.gameId),

  'POST /v1/round_passes': (call) => {
    const { game, date, hour, weeks } = call.body;
    const first = addDatedPass(call, game, date, hour);
    for (let week = 1; week < weeks; week++) addDatedPass(call, game, weeksAfter(date, week), hour);
    return first;
  },

  'DELETE /v1/round_passes/:roundPassId': (call) => {
    dropDatedPass(call, call.params.roundPassId);
    return ok;
  },
};
