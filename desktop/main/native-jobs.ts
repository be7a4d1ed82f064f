import { BrowserWindow, ipcMain } from 'electron';
import { z } from 'zod';
import { chooseLanguage } from '../cli/wording';
import type { Job } from '../preload/bridge';
import { isAt } from './origins';
import { saveAs } from './save-dialog';

// Left alone, Chromium prints on US Letter and drops the charts' colours.
const pdfOptions = { pageSize: 'A4', printBackground: true, preferCSSPageSize: true } as const;

const text = z.string();
const buffer = z.instanceof(ArrayBuffer);

/** Answers the preload bridge, for the console's own top-level pages only. */
export function answerNativeJobs(origin: string, onLanguageChange: () => void): void {
  const jobs: Record<Job, (window: BrowserWindow, ...args: unknown[]) => Promise<unknown>> = {
    saveFile(window, name, content) {
      const bytes = new Uint8Array(buffer.parse(content));
      return saveAs(window, text.parse(name), async () => bytes);
    },
    savePdf: (window, name) => saveAs(window, text.parse(name), () => window.webContents.printToPDF(pdfOptions)),
    setLanguage: (_window, language) => chooseLanguage([text.parse(language)]).then(onLanguageChange),
  };

  for (const [job, run] of Object.entries(jobs)) {
    ipcMain.handle(job, async ({ sender, senderFrame }, ...args: unknown[]) => {
      const window = BrowserWindow.fromWebContents(sender);
      if (!window || !senderFrame || senderFrame.parent || !isAt(origin, senderFrame.url)) {
        throw new Error(`Only the console may ask for ${job}.`);
      }
      return run(window, ...args);
    });
  }
}
