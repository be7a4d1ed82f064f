import { fileURLToPath } from 'node:url';
import { app, dialog, session } from 'electron';
import { startHost, StartupError } from '@server/host';
import { dataDirUnder, readHostFlags } from '../cli/host-flags';
import { chooseLanguage, explain, t } from '../cli/wording';
import { openConsoleWindow, showHelp } from './console-window';
import { showMenu } from './menu';
import { answerNativeJobs } from './native-jobs';
import { restrictPermissions } from './permissions';
import { guardQuit } from './quit-guard';
import { stayAwake } from './stay-awake';

/** Tells `npm start` that the coach has been shown the reason, so that it does not try a browser instead. */
const REFUSED = 2;

async function launch(): Promise<void> {
  await app.whenReady();
  await chooseLanguage(app.getPreferredSystemLanguages());
  const flags = readHostFlags(process.argv.slice(1), { amongOthers: true });
  const dataDir = flags.dataDir ?? dataDirUnder(app.getPath('userData'));
  const buildDir = fileURLToPath(new URL('..', import.meta.url));
  const host = await startHost({ ...flags, dataDir, buildDir, onPlayingChange: stayAwake });
  const { origin } = new URL(host.consoleUrl);

  restrictPermissions(session.defaultSession, origin);
  const window = openConsoleWindow(host.consoleUrl);
  const drawMenu = (): void => showMenu(dataDir, () => showHelp(window, origin));
  answerNativeJobs(origin, drawMenu);
  drawMenu();
  guardQuit(window, host);
}

function refuse(error: unknown): void {
  if (!(error instanceof StartupError)) console.error(error);
  dialog.showErrorBox(t('startup.title'), explain(error));
  app.exit(REFUSED);
}

// The lock comes before the store. Nothing is awaited here: Electron is not ready until this module has finished.
if (app.requestSingleInstanceLock()) launch().catch(refuse);
else app.quit();
