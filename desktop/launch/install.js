import { existsSync, lstatSync } from 'node:fs';
import { fail, inProject, npm, readJson, run } from './project.js';
import { say } from './say.js';

/** npm writes this last, so an interrupted install has none. */
const INSTALLED = 'node_modules/.package-lock.json';
const OLDER_DRIVER = 'better-sqlite3-node20';

function isInstalled() {
  // A linked folder is shared with other checkouts, and `npm ci` would empty it.
  if (lstatSync(inProject('node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  if (!existsSync(inProject(INSTALLED))) return false;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/** From Node-API 10 (Node 22.14) the driver's ready-made binaries load. Before that, an older one is compiled. */
function ensureSqliteDriver() {
  const works = () => run(process.execPath, ['-e', `require('${OLDER_DRIVER}')(':memory:')`], { stdio: 'ignore' });
  if (Number(process.versions.napi) >= 10 || works()) return;
  console.log(say.compiling);
  // npm drops an optional package that once failed to compile.
  if (!existsSync(inProject('node_modules', OLDER_DRIVER))) installPackages();
  npm(`rebuild ${OLDER_DRIVER}`);
  if (!works()) fail(say.sqliteMissing);
}

/** No install script runs: none is needed on a recent Node, and ours would build before we are asked to. */
function installPackages() {
  if (!npm('ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund --loglevel=error')) {
    fail(say.installFailed);
  }
}

/** Installs what is missing, or stops with the reason. */
export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // The build tools need `require` of ES modules: Node 20.19, 22.12 and later.
  if (major < 20 || major === 21 || (major === 20 && minor < 19) || (major === 22 && minor < 12)) fail(say.oldNode);
  if (!isInstalled()) {
    console.log(say.installing);
    installPackages();
  }
  ensureSqliteDriver();
}
