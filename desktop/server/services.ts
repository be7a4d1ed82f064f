import type { Logger } from 'pino';
import type { Store } from './db/store';
import type { Throttle } from './features/accounts/throttle';
import type { Tokens } from './features/accounts/tokens';
import type { BackupKeeper } from './features/backups/keeper';
import type { CopyPacker } from './features/game-files/copy-packer';
import type { AddressBook } from './features/network/address-book';
import type { Hub } from './live/hub';

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** An IANA name. By default, the computer's own. */
  timeZone?: string;
}

export interface Network {
  /** The address the players' listener is bound to. */
  playerHost: string;
  playerPort: number;
  consolePort: number;
}

/** What every feature works with. */
export interface Services {
  db: Store;
  clock: Clock;
  live: Hub;
  tokens: Tokens;
  throttle: Throttle;
  log: Logger;
  network: Network;
  addresses: AddressBook;
  backups: BackupKeeper;
  packer: CopyPacker;
  dataDir: string;
  buildDir: string;
  /** Call after a commit that starts, ends or removes a game. */
  playingChanged(): void;
}
