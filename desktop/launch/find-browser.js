import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const macApps = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const windowsPrograms = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/**
 * The Chrome, Chromium or Edge installed on this machine. TRIMESTRE_BROWSER names another one.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const { TRIMESTRE_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (TRIMESTRE_BROWSER) return TRIMESTRE_BROWSER;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...commands.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...macApps.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsPrograms.flatMap((program) => windowsFolders.flatMap((folder) => (folder ? join(folder, program) : []))),
  ].find((path) => existsSync(path));
}
