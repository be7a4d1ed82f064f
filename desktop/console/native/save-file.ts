import { shell } from './shell';

const DOWNLOAD_START_MS = 60_000;

/** A save dialog in the desktop app, a download in a browser. False when nothing was saved. */
export async function saveFile(name: string, blob: Blob): Promise<boolean> {
  if (shell) return shell.saveFile(name, await blob.arrayBuffer());
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
  return true;
}
