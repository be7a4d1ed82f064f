import { networkInterfaces } from 'node:os';
import type { Listener } from '@shared/api/access';
import type { StoreStatus } from '@shared/api/endpoints/backups';
import type { Language } from '@shared/domain/languages';
import { connectionLimits, type ConnectionLimits } from '@shared/domain/limits';
import { createThrottle } from './auth/throttle';
import { loadTokens } from './auth/tokens';
import { lockFolder, openStore, startupErrorFor } from './db/open';
import { storeStatus } from './features/backups/status';
import { shipCatalogue } from './features/catalogue/shipped';
import { socketSaver } from './features/decisions/socket-saves';
import { setUpDemo, type DemoAccounts } from './features/games/demo';
import { expireCopies, forgetInCopies } from './features/kept-copies/tidy-copies';
import { shipLessons } from './features/learning/shipped';
import { rehearseLargeClasses } from './features/rehearsal/rehearse';
import { startScheduler } from './features/scheduler/scheduler';
import { handlers } from './handlers';
import { createApp } from './http/app';
import { limitCalls } from './http/call-limit';
import { boundedServer } from './http/connections';
import { listen, portsFrom } from './http/listen';
import type { Services } from './http/services';
import { Hub } from './live/hub';
import { acceptSockets } from './live/sockets';
import { hasOpenQuarter } from './records/rounds';
import { readSetting, writeSetting } from './records/settings';
import { BackupKeeper } from './saved-files/backup-keeper';
import { CopyPacker } from './saved-files/copy-packer';
import { hasOrphanLog, setStoreAside } from './saved-files/lost-store';
import { backUpBeforeUpgrade } from './saved-files/take-backup';
import type { Interfaces } from './system/adapters';
import { AddressBook, httpOrigin } from './system/address-book';
import type { Clock } from './system/clock';
import { openLog } from './system/log';
import { clientAddressBehind } from './system/proxy';
import { emptyScratch } from './system/scratch';
import { StartupError } from './system/startup-error';

export { createAdmin } from './features/accounts/create-admin';
export { StartupError };

export interface HostOptions {
  dataDir: string;
  /** Holds the built clients and workers. */
  buildDir: string;
  /** The HTTPS origin at which a proxy serves the players' listener. */
  publicUrl?: string;
  /** The addresses or ranges whose `X-Forwarded-For` is believed. */
  trustedProxies?: string[];
  /** Every address by default, or loopback behind a proxy. */
  playerHost?: string;
  /** A given port is used or refused. Without one, the host tries the last that worked, then the next. */
  playerPort?: number;
  consolePort?: number;
  clock?: Clock;
  connections?: Partial<ConnectionLimits>;
  readInterfaces?: () => Interfaces;
  /** Told whether a player is connected or a coached game has an open quarter. */
  onPlayingChange?(playing: boolean): void;
}

export interface Host {
  consoleUrl: string;
  consolePort: number;
  playerPort: number;
  /** Where the players' listener is bound, for a proxy to forward to. */
  playerUrl: string;
  joinUrls(): string[];
  /** For the error that is about to end the process. */
  logCrash(error: unknown): void;
  storeStatus(): Promise<StoreStatus>;
  /** Acts on the deadlines that are due, as the host does every second. */
  tick(): Promise<void>;
  /** Takes an automatic backup if one is due, as the host does every minute. */
  backUpIfDue(): Promise<void>;
  /** Deletes the kept copies whose time is up, as the host does every hour. */
  expireCopies(): Promise<void>;
  setUpDemo(language: Language): Promise<DemoAccounts>;
  close(): Promise<void>;
}

type OnClose = (step: () => void) => void;

const loopback = '127.0.0.1';
const usualPorts: Record<Listener, number> = { players: 4700, console: 4720 };

async function openListener(
  services: Services,
  listener: Listener,
  { address, port, limits }: { address: string; port: number | undefined; limits: ConnectionLimits },
  onClose: OnClose,
): Promise<number> {
  const callLimit = listener === 'players' && services.network.publicUrl ? limitCalls(services, limits) : undefined;
  const server = boundedServer(createApp(services, handlers, listener, callLimit), listener, limits);
  if (listener === 'players')
    server.on('request', (request) =>
      services.addresses.noteContact({
        localAddress: request.socket.localAddress,
        remoteAddress: services.clientAddress(request),
      }),
    );
  const save = socketSaver(services, listener, callLimit);
  onClose(acceptSockets(server, { ...services, save }, listener, limits));
  onClose(() => server.close().closeAllConnections());
  if (port !== undefined) return listen(server, address, [port]);

  // Browsers keep sessions by port, so coming back on the same one signs nobody out.
  const setting = `${listener}Port` as const;
  const last = readSetting(services.db, setting);
  const chosen = await listen(server, address, portsFrom(last ?? usualPorts[listener]));
  if (chosen !== last) await services.db.write(() => writeSetting(services.db, setting, chosen));
  return chosen;
}

async function assemble(options: HostOptions, onClose: OnClose, damagedStoreFolder?: string): Promise<Services> {
  const { dataDir, buildDir, publicUrl, clock = Date, readInterfaces = networkInterfaces } = options;
  const playerHost = options.playerHost ?? (publicUrl ? loopback : '0.0.0.0');
  const { log, close: closeLog } = await openLog(dataDir);
  onClose(closeLog);
  emptyScratch(dataDir);
  if (hasOrphanLog(dataDir)) throw new StartupError('store-damaged', { folder: dataDir });
  await backUpBeforeUpgrade(dataDir, clock.now());
  const db = openStore(dataDir);
  onClose(() => db.close());
  db.onEffectError = (error) => log.error(error);
  const live = new Hub(db);
  onClose(() => live.close());
  const backups = new BackupKeeper({ db, live, log, clock, dataDir, buildDir });
  onClose(() => backups.stop());

  if (damagedStoreFolder) await db.write(() => writeSetting(db, 'damagedStoreFolder', damagedStoreFolder));
  await shipCatalogue(db);
  await shipLessons(db);
  const tokens = await loadTokens(db, clock);
  const network = { playerHost, playerPort: 0, consolePort: 0, publicUrl };
  const playingChanged = (): void => options.onPlayingChange?.(live.hasPlayers() || hasOpenQuarter(db));
  live.onPlayersChange = playingChanged;
  const services: Services = {
    db,
    clock,
    live,
    tokens,
    throttle: createThrottle(),
    log,
    network,
    clientAddress: clientAddressBehind(options.trustedProxies ?? []),
    addresses: new AddressBook(network, clock, readInterfaces),
    backups,
    packer: new CopyPacker({ db, clock, dataDir, buildDir }),
    dataDir,
    buildDir,
    playingChanged,
  };

  // For an erasure that a crash cut short.
  await forgetInCopies(services).catch((error: unknown) => log.error(error));

  const limits = { ...connectionLimits, ...options.connections };
  onClose(rehearseLargeClasses(services, limits.largeClass));
  // The console opens last: once it answers, the whole host is ready.
  network.playerPort = await openListener(
    services,
    'players',
    { address: playerHost, port: options.playerPort, limits },
    onClose,
  );
  network.consolePort = await openListener(
    services,
    'console',
    { address: loopback, port: options.consolePort, limits },
    onClose,
  );
  playingChanged();
  // For what a migration or a crash left in the log.
  db.checkpointSoon();
  log.info(network, 'Started');
  return services;
}

async function hostStore(options: HostOptions, damagedStoreFolder?: string): Promise<Host> {
  const closingSteps: (() => void)[] = [];
  const close = async (): Promise<void> => {
    for (const step of closingSteps.splice(0).reverse()) step();
  };
  try {
    const services = await assemble(options, (step) => closingSteps.push(step), damagedStoreFolder);
    const { log, network, addresses } = services;
    const { tick, stop } = startScheduler(services);
    const expiry = expireCopies(services);
    closingSteps.push(stop, expiry.stop);
    return {
      consoleUrl: `http://${loopback}:${network.consolePort}`,
      consolePort: network.consolePort,
      playerPort: network.playerPort,
      playerUrl: httpOrigin(network.playerHost, network.playerPort),
      joinUrls() {
        const origins = addresses.report().addresses.map(({ origin }) => origin);
        return origins.length > 0 ? origins : [`http://${loopback}:${network.playerPort}`];
      },
      logCrash: (error) => log.fatal(error),
      storeStatus: () => storeStatus(services),
      tick,
      backUpIfDue: () => services.backups.takeIfDue(),
      expireCopies: expiry.check,
      setUpDemo: (language) => setUpDemo(services, language),
      close,
    };
  } catch (error) {
    await close();
    throw startupErrorFor(options.dataDir, error);
  }
}

/** A store too damaged to host gives way to an empty one, whose console offers the newest backup. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { dataDir, clock = Date } = options;
  const lock = lockFolder(dataDir);
  try {
    const host = await hostStore(options).catch((error: unknown) => {
      if (!(error instanceof StartupError && error.code === 'store-damaged')) throw error;
      return hostStore(options, setStoreAside(dataDir, clock.now()));
    });
    return { ...host, close: () => host.close().finally(() => lock.close()) };
  } catch (error) {
    lock.close();
    throw startupErrorFor(dataDir, error);
  }
}
