import { fileURLToPath } from 'node:url';
import { screen, type BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import type { WindowName } from '../preload/bridge';

const isolated = { contextIsolation: true, sandbox: true, nodeIntegration: false, spellcheck: false };
const preload = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url));

// A covered window keeps its timers, and so its countdown and its socket's heartbeat.
const consolePage = { ...isolated, preload, backgroundThrottling: false };

export const isNamed = (frameName: string, name: WindowName): boolean => frameName === name;

export function consoleWindowOptions(): BrowserWindowConstructorOptions {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return {
    title: 'Trimestre',
    width: Math.min(width, 1366),
    height: Math.min(height, 860),
    minWidth: 640,
    minHeight: 480,
    webPreferences: consolePage,
  };
}

function onOtherDisplay(opener: BrowserWindow): BrowserWindowConstructorOptions {
  const own = screen.getDisplayMatching(opener.getBounds());
  const other = screen.getAllDisplays().find((display) => display.id !== own.id);
  return other ? { ...other.bounds, fullscreen: true } : {};
}

export function popupOptions(frameName: string, opener: BrowserWindow): BrowserWindowConstructorOptions {
  // The provider's pages get no bridge.
  if (isNamed(frameName, 'sign-in')) return { parent: opener, autoHideMenuBar: true, webPreferences: isolated };
  const place = isNamed(frameName, 'projector') ? onOtherDisplay(opener) : {};
  return { ...place, autoHideMenuBar: true, webPreferences: consolePage };
}
