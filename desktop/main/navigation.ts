import { shell, type BrowserWindow, type Event } from 'electron';
import { isAt, isWebAddress } from './origins';
import { popupOptions } from './window-options';

function openInBrowser(url: string): void {
  if (isWebAddress(url)) shell.openExternal(url).catch(console.error);
}

/** A window, and those it opens, show the console alone. Other web addresses go to the coach's browser. */
export function confineToConsole(window: BrowserWindow, origin: string): void {
  const { webContents } = window;
  const check = (navigation: Event<{ url: string; isMainFrame: boolean }>): void => {
    if (isAt(origin, navigation.url)) return;
    navigation.preventDefault();
    if (navigation.isMainFrame) openInBrowser(navigation.url);
  };
  webContents.on('will-navigate', check);
  webContents.on('will-redirect', check);
  webContents.setWindowOpenHandler(({ url, frameName }) => {
    if (isAt(origin, url)) return { action: 'allow', overrideBrowserWindowOptions: popupOptions(frameName, window) };
    openInBrowser(url);
    return { action: 'deny' };
  });
  webContents.on('did-create-window', (popup) => confineToConsole(popup, origin));
}
