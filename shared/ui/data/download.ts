import type { DownloadedFile } from '@shared/api/table';

const DOWNLOAD_START_MS = 60_000;

/** Hands a file to the browser's downloads. */
export function download({ name, blob }: DownloadedFile): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
}
