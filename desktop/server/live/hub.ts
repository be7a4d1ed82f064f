import type { WebSocket } from 'ws';
import { signedOutCloseCode, type Presence, type Topic } from '@shared/api/pushes';
import { push as pushSchema, type Push } from '@shared/api/schemas/push';
import { spellerOf } from '@shared/api/speller';
import { limits } from '@shared/domain/limits';
import type { Caller } from '../auth/tokens';
import type { Store } from '../db/store';
import { adminIdsOf } from '../records/games';
import { gameIdsOf, playerIdsOf, teammateIdsOf } from '../records/seats';
import { compiled } from '../system/compiled';
import { Projectors } from './projectors';

interface Visitor {
  sockets: Set<WebSocket>;
  presence: Presence;
  isPlayer: boolean;
}

// A class saving at once makes the coach's screen refresh a few times a second, not once per save.
const roomRefreshMs = 250;

const spell = spellerOf(pushSchema);

/** A field that the schema does not name stays on the host. */
export const pushText = (push: Push): string => JSON.stringify(spell(compiled(pushSchema).parse(push)));

/** Who is connected, and what they are told. Audiences are read from the store at each push, after its commit. */
export class Hub {
  private readonly visitors = new Map<number, Visitor>();
  private readonly superAdminIds = new Set<number>();
  private readonly changedRooms = new Map<number, NodeJS.Timeout>();
  private closed = false;

  readonly projectors = new Projectors((gameId) => this.changed(gameId, 'games'));

  /** Called when a player's first socket opens, and when their last one closes. */
  onPlayersChange = (): void => undefined;

  /** Called when a player's first socket opens. */
  onArrival: (userId: number) => void = () => undefined;

  constructor(private readonly db: Store) {}

  join({ id, role }: Caller, socket: WebSocket): void {
    const visitor = this.visitors.get(id) ?? { sockets: new Set(), presence: 'online', isPlayer: role === 'ROLE_USER' };
    this.visitors.set(id, visitor);
    visitor.sockets.add(socket);
    // The oldest gives way: after a few drops of the Wi-Fi it is the one most likely to be dead.
    const [oldest] = visitor.sockets;
    if (oldest && visitor.sockets.size > limits.socketsPerAccount) {
      visitor.sockets.delete(oldest);
      oldest.terminate();
    }
    if (role === 'ROLE_SUPER_ADMIN') this.superAdminIds.add(id);
    if (visitor.isPlayer && visitor.sockets.size === 1) {
      this.onPlayersChange();
      this.onArrival(id);
    }
    this.presenceChanged(id);
  }

  leave(userId: number, socket: WebSocket): void {
    this.projectors.set(socket, null);
    const sockets = this.visitors.get(userId)?.sockets;
    if (!sockets?.delete(socket) || sockets.size > 0) return;
    this.forget(userId);
  }

  setPresence(userId: number, presence: Presence): void {
    const visitor = this.visitors.get(userId);
    if (!visitor || visitor.presence === presence) return;
    visitor.presence = presence;
    this.presenceChanged(userId);
  }

  presenceOf(userId: number): Presence {
    return this.visitors.get(userId)?.presence ?? 'offline';
  }

  hasPlayers(): boolean {
    for (const { isPlayer } of this.visitors.values()) if (isPlayer) return true;
    return false;
  }

  connectedCount(): number {
    return this.visitors.size;
  }

  connectedIds(): number[] {
    return [...this.visitors.keys()];
  }

  toUsers(userIds: number[], push: Push, except?: WebSocket): void {
    if (userIds.length > 0) this.db.afterCommit(() => this.send(userIds, push, except));
  }

  /** For news that can follow the caller's reply, which a whole class's frames would hold up. */
  afterReply(userIds: number[], push: Push): void {
    this.db.afterCommit(() => setImmediate(() => this.send(userIds, push)));
  }

  toStaff(gameId: number, push: Push): void {
    this.db.afterCommit(() => this.send(new Set([...adminIdsOf(this.db, gameId), ...this.superAdminIds]), push));
  }

  /** To its players and its staff. */
  toGame(gameId: number, push: Push): void {
    this.db.afterCommit(() => this.send(playerIdsOf(this.db, gameId), push));
    this.toStaff(gameId, push);
  }

  /** Asks the game's screens to fetch a topic again. `room` goes to the staff alone. */
  changed(gameId: number, topic: Topic): void {
    const push: Push = { type: 'changed', topic, gameId };
    if (topic !== 'room') return this.toGame(gameId, push);
    // The store commits its last writes as it closes, after the hub.
    if (this.closed || this.changedRooms.has(gameId)) return;
    const refresh = (): void => {
      this.changedRooms.delete(gameId);
      this.toStaff(gameId, push);
    };
    this.changedRooms.set(gameId, setTimeout(refresh, roomRefreshMs));
  }

  disconnect(userId: number): void {
    this.db.afterCommit(() => {
      for (const socket of this.visitors.get(userId)?.sockets ?? []) socket.close(signedOutCloseCode);
      this.forget(userId);
    });
  }

  close(): void {
    this.closed = true;
    this.visitors.clear();
    this.projectors.close();
    for (const timer of this.changedRooms.values()) clearTimeout(timer);
  }

  private forget(userId: number): void {
    const wasPlayer = this.visitors.get(userId)?.isPlayer;
    this.visitors.delete(userId);
    if (wasPlayer) this.onPlayersChange();
    this.superAdminIds.delete(userId);
    this.presenceChanged(userId);
  }

  private presenceChanged(userId: number): void {
    for (const gameId of gameIdsOf(this.db, userId)) {
      this.changed(gameId, 'room');
      this.toUsers(teammateIdsOf(this.db, gameId, userId), { type: 'changed', topic: 'room', gameId });
    }
  }

  private send(userIds: Iterable<number>, push: Push, except?: WebSocket): void {
    let frame: string | undefined;
    for (const userId of userIds) {
      for (const socket of this.visitors.get(userId)?.sockets ?? []) {
        if (socket !== except) socket.send((frame ??= pushText(push)));
      }
    }
  }
}
