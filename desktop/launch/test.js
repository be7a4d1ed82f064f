import { ensureBuilt } from './build.js';
import { ensureInstalled } from './install.js';
import { fail, npm } from './project.js';
import { ensureBrowser } from './test-browser.js';

ensureInstalled();
await ensureBrowser();
ensureBuilt();

// Every step runs, so that one run tells of every failure.
const failed = ['lint', 'types', 'test:unit', 'test:e2e'].filter((step) => !npm(`run ${step}`));
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}`);
