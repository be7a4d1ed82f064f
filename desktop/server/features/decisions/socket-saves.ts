import type { WebSocket } from 'ws';
import type { Listener } from '@shared/api/access';
import { sheetEdits } from '@shared/api/endpoints/decisions';
import type { SaveMessage } from '@shared/api/schemas/push';
import type { Caller } from '../../auth/tokens';
import { authorise } from '../../http/authorise';
import type { CallLimit } from '../../http/call-limit';
import { failureBody } from '../../http/failures';
import { parse } from '../../http/input';
import type { Services } from '../../http/services';
import { pushText } from '../../live/hub';
import { gameIdOf } from '../../records/ownership';
import { compiled } from '../../system/compiled';
import { saveEdits, type Saver } from './save';

/** Inside a write. Staff save over HTTP, where what they do is logged. */
export function takeSave(call: Required<Saver>, { id, roundId, companyId, body }: Omit<SaveMessage, 'token'>): void {
  const { db, caller, socket } = call;
  const ids = { roundId, companyId };
  authorise(db, 'player', caller, ids);
  const edits = parse(compiled(sheetEdits), body);
  authorise(db, 'companyMember', caller, ids, true);
  const { ready } = saveEdits(call, ids, edits);
  // Among the pushes, so that a phone hears its own save and its teammates' in the order of the store.
  db.afterCommit(() => socket.send(pushText({ type: 'saved', id, ready })));
}

/** A player's save without a request of its own, whose headers would weigh more than the edit. */
export function socketSaver(
  { db, live, log, packer, tokens }: Services,
  listener: Listener,
  limit: CallLimit | undefined,
): (message: SaveMessage, socket: WebSocket) => void {
  async function save(message: SaveMessage, socket: WebSocket): Promise<void> {
    // Each save shows its token, since a socket outlives the one that opened it.
    const caller = (): Caller => tokens.authenticate(message.token, listener);
    if (limit) await limit.account(caller().id);
    await packer.write(
      () => takeSave({ db, live, caller: caller(), socket }, message),
      () => gameIdOf(db, message),
    );
  }

  return (message, socket) =>
    void save(message, socket)
      .catch(async (error: unknown) =>
        socket.send(pushText({ type: 'save-refused', id: message.id, failure: await failureBody(log, error) })),
      )
      .catch(() => socket.terminate());
}
