import type { WebSocket } from 'ws';
import type { Listener } from '@shared/api/access';
import { sheetEdits } from '@shared/api/endpoints/decisions';
import type { SaveMessage } from '@shared/api/schemas/push';
import { authorise } from '../../http/authorise';
import type { CallLimit } from '../../http/call-limit';
import { failureBody } from '../../http/failures';
import { parse } from '../../http/input';
import type { Services } from '../../http/services';
import { pushText } from '../../live/hub';
import { gameIdOf } from '../../records/ownership';
import { compiled } from '../../system/compiled';
import { saveEdits } from './save';

/**
 * A player's save without a request of its own, whose headers would weigh more than the edit.
 * Staff save over HTTP, where what they do is logged.
 */
export function socketSaver(
  { db, live, log, packer, tokens }: Services,
  listener: Listener,
  limit: CallLimit | undefined,
): (message: SaveMessage, socket: WebSocket) => void {
  async function save({ id, token, roundId, companyId, body }: SaveMessage, socket: WebSocket): Promise<void> {
    if (limit) await limit.account(tokens.authenticate(token, listener).id);
    const ids = { roundId, companyId };
    const job = (): void => {
      // Each save shows its token, since a socket outlives the one that opened it.
      const caller = tokens.authenticate(token, listener);
      authorise(db, 'player', caller, ids);
      const edits = parse(compiled(sheetEdits), body);
      authorise(db, 'companyMember', caller, ids, true);
      const { ready } = saveEdits({ db, live, caller, socket }, ids, edits);
      // Among the pushes, so that a phone hears its own save and its teammates' in the order of the store.
      db.afterCommit(() => socket.send(pushText({ type: 'saved', id, ready })));
    };
    await packer.write(job, () => gameIdOf(db, ids));
  }

  return (message, socket) =>
    void save(message, socket)
      .catch(async (error: unknown) =>
        socket.send(pushText({ type: 'save-refused', id: message.id, failure: await failureBody(log, error) })),
      )
      .catch(() => socket.terminate());
}
