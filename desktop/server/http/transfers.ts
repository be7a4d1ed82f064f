import type { ServerResponse } from 'node:http';
import { ApiError } from '@shared/api/errors';
import { limits } from '@shared/domain/limits';

/** The uploads and downloads that players have under way, each of which holds a file in memory. */
export class Transfers {
  private readonly running = new Map<ServerResponse, number>();

  begin(userId: number, response: ServerResponse): void {
    for (const earlier of this.running.keys()) {
      if (earlier.writableFinished || earlier.req.socket.destroyed) this.running.delete(earlier);
    }
    const own = [...this.running.values()].filter((id) => id === userId).length;
    if (own >= limits.transfersPerPlayer || this.running.size >= limits.playerTransfers) throw new ApiError('busy');
    this.running.set(response, userId);
    response.once('close', () => this.running.delete(response));
  }
}
