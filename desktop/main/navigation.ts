import { shell, type BrowserWindow, type Event } from 'electron';
import { isAt, isWebAddress } from './origins';
import { isNamed, popupOptions } from './window-options';

function openInBrowser(url: string): void {
  if (isWebAddress(url)) shell.openExternal(url).catch(console.error);
}

function allowOnly({ webContents }: BrowserWindow, allows: (url: string) => boolean): void {
  const check = (navigation: Event<{ url: string; isMainFrame: boolean }>): void => {
    if (allows(navigation.url)) return;
    navigation.preventDefault();
    if (navigation.isMainFrame) openInBrowser(navigation.url);
  };
  webContents.on('will-navigate', check);
  webContents.on('will-redirect', check);
}

/** The sign-in popup visits the provider and comes back. It opens nothing itself. */
function confineToWeb(window: BrowserWindow): void {
  allowOnly(window, isWebAddress);
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
}

/** A window, and those it opens, show the console alone. Other web addresses go to the coach's browser. */
export function confineToConsole(window: BrowserWindow, origin: string): void {
  allowOnly(window, (url) => isAt(origin, url));
  window.webContents.setWindowOpenHandler(({ url, frameName }) => {
    if (isAt(origin, url)) return { action: 'allow', overrideBrowserWindowOptions: popupOptions(frameName, window) };
    openInBrowser(url);
    return { action: 'deny' };
  });
  window.webContents.on('did-create-window', (popup, { frameName }) =>
    isNamed(frameName, 'sign-in') ? confineToWeb(popup) : confineToConsole(popup, origin),
  );
}
