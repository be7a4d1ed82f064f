import type { roundEndpoints } from '@shared/api/endpoints/rounds';
import type { Handlers } from '../../http/handler';
import { currentRound, roundRow, roundView } from '../../records/rounds';
import { closeQuarter } from './close-quarter';
import { startGame } from './start-game';

export const roundHandlers: Handlers<typeof roundEndpoints> = {
  'GET /v1/rounds/actif/:gameId': ({ db, params }) => roundView(currentRound(db, params.gameId)),

  'GET /v1/rounds/:roundId': ({ db, params }) => roundView(roundRow(db, params.roundId)),

  'POST /v1/rounds/pass0/:gameId': (call) => {
    startGame(call, call.params.gameId);
    return roundView(currentRound(call.db, call.params.gameId));
  },

  'POST /v1/rounds/pass/:gameId': (call) => {
    closeQuarter(call, call.params.gameId, call.query);
    return roundView(currentRound(call.db, call.params.gameId));
  },
};
