import type { WindowName } from '../../preload/bridge';

const name: WindowName = 'projector';

/**
 * Shows a console path in the projector's window, signed in like this one; the desktop app fills the other display
 * with it. Call it from a click. False when the browser blocked the window.
 */
export function openProjector(path: string): boolean {
  const projector = window.open(path, name, 'popup,width=1280,height=720');
  projector?.focus();
  return projector !== null;
}
