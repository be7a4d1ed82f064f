import { fileURLToPath } from 'node:url';
import { screen, type BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import type { WindowName } from '../preload/bridge';

const preload = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url));

const consolePage = {
  preload,
  contextIsolation: true,
  sandbox: true,
  nodeIntegration: false,
  spellcheck: false,
  // A covered window keeps its timers, and so its countdown and its socket's heartbeat.
  backgroundThrottling: false,
};

const projector: WindowName = 'projector';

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
  const place = frameName === projector ? onOtherDisplay(opener) : {};
  return { ...place, autoHideMenuBar: true, webPreferences: consolePage };
}
