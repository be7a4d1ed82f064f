import { connection } from '../live/connection';

/**
 * A browser does not ask twice for code or texts that it failed to download,
 * so the page reloads itself when the host is back.
 */
export function reloadAfterMissedDownload(): void {
  let missed = false;
  let wasOffline = false;
  addEventListener('vite:preloadError', () => (missed = true));
  connection.subscribe(() => {
    // Without a loss of connection first, a file that is really absent would reload the page for ever.
    if (connection.get() === 'offline') wasOffline = true;
    if (connection.get() === 'online' && missed && wasOffline) location.reload();
  });
}
