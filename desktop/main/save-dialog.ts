import { writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { asFileName } from '@shared/domain/file-name';
import { t } from '../cli/wording';

let lastFolder: string | undefined;

/** False when nothing was written: the coach cancelled, or has been shown why. */
export async function saveAs(window: BrowserWindow, name: string, bytes: () => Promise<Uint8Array>): Promise<boolean> {
  const fileName = asFileName(name);
  const extension = extname(fileName).slice(1);
  try {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(lastFolder ?? app.getPath('documents'), fileName),
      filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return false;
    await writeFile(filePath, await bytes());
    lastFolder = dirname(filePath);
    return true;
  } catch (error) {
    await dialog.showMessageBox(window, { type: 'error', message: t('saveFailed', { fileName }), detail: `${error}` });
    return false;
  }
}
