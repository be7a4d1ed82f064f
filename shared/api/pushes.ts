import type { FieldEdits } from '../domain/decision-edits';
import type { Author } from './schemas/decision';
import type { Notification } from './schemas/notification';
import type { ResultRecord } from './schemas/result';

export const presences = ['online', 'idle', 'busy', 'offline'] as const;
export type Presence = (typeof presences)[number];

/**
 * What a screen may need to fetch again.
 * - `games`: the list of games open to this user, or their seat in one
 * - `game`: a game's settings, round, events or deadline
 * - `room`: who is seated, connected, deciding or ready
 * - `results`: closed quarters were set aside or a company was reset
 * - `marks`: published marks
 * - `rules`: the currency was renamed, or a file took the game's place
 */
export type Topic = 'games' | 'game' | 'room' | 'results' | 'marks' | 'rules';

/** What the server sends on `/api/live`, always after the change is committed. */
export type Push =
  | { type: 'hello' }
  | { type: 'pong' }
  | { type: 'changed'; topic: Topic; gameId: number }
  | { type: 'game-started'; gameId: number }
  /** Staff get no `result`. */
  | { type: 'quarter-passed'; gameId: number; roundNb: number; finished: boolean; result?: ResultRecord }
  | {
      type: 'decisions-changed';
      gameId: number;
      roundId: number;
      companyId: number;
      values: FieldEdits;
      ready: boolean;
      by: Author;
    }
  | { type: 'export-progress'; gameId: number; percent: number }
  | { type: 'import-progress'; done: number; total: number }
  | { type: 'reset-requests-changed' }
  | { type: 'notification'; notification: Notification };

/** What a client sends: its token first, then heartbeats and its presence. */
export type ClientMessage = { token: string } | { type: 'ping' } | { type: 'presence'; presence: Presence };

/** The close code of a socket whose token is refused or withdrawn. */
export const signedOutCloseCode = 4401;
