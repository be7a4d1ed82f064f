import type { roomEndpoints } from '@shared/api/endpoints/room';
import { flag } from '../../db/columns';
import { ok, type Handlers } from '../../http/handler';
import { logGameAction } from '../../records/game-log';
import { changeGame, gameRow } from '../../records/games';
import { freeJoinCode } from '../../records/join-codes';
import { notify } from '../notifications/notify';
import { roomCompanyHandlers } from './company-handlers';
import { roomPlayerHandlers } from './player-handlers';
import { projectionOf } from './projection';
import { roomView } from './room-view';

export const roomHandlers: Handlers<typeof roomEndpoints> = {
  ...roomCompanyHandlers,
  ...roomPlayerHandlers,

  'GET /v1/games/:gameId/room': (call) => roomView(call, call.params.gameId),

  'GET /v1/games/:gameId/projection': ({ db, params, caller }) => projectionOf(db, params.gameId, caller),

  'POST /v1/games/:gameId/messages'(call) {
    const { gameId } = call.params;
    const { text } = call.body;
    notify(call, { gameId, kind: 'message', details: { game: gameRow(call.db, gameId).name, text } });
    logGameAction(call, gameId, 'room.message', { text });
    return ok;
  },

  'PUT /v1/games/:gameId/joining'(call) {
    const { gameId } = call.params;
    const { open } = call.body;
    changeGame(call.db, gameId, { joiningOpen: flag(open) });
    logGameAction(call, gameId, open ? 'room.joining-opened' : 'room.joining-closed');
    call.live.changed(gameId, 'room');
    return ok;
  },

  'POST /v1/games/:gameId/join_code'(call) {
    const { gameId } = call.params;
    const joinCode = freeJoinCode(call.db);
    changeGame(call.db, gameId, { joinCode });
    logGameAction(call, gameId, 'room.code-replaced');
    call.live.changed(gameId, 'room');
    return { joinCode };
  },
};
