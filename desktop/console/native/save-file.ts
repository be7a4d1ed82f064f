import { download } from '@shared/ui/data/download';
import { shell } from './shell';

/** A save dialog in the desktop app, a download in a browser. False when nothing was saved. */
export async function saveFile(name: string, blob: Blob): Promise<boolean> {
  if (shell) return shell.saveFile(name, await blob.arrayBuffer());
  download({ name, blob });
  return true;
}
