import { powerSaveBlocker } from 'electron';

let blocker: number | undefined;

/** Keeps the display on as well as the machine, since the class is watching the projector. */
export function stayAwake(playing: boolean): void {
  if (playing) {
    blocker ??= powerSaveBlocker.start('prevent-display-sleep');
  } else if (blocker !== undefined) {
    powerSaveBlocker.stop(blocker);
    blocker = undefined;
  }
}
