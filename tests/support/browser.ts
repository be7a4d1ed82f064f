import { findBrowser } from '../../desktop/launch/find-browser.js';

/** Mapped to loopback, yet not a secure context: pages behave as they do on a phone in the room. */
export const classroomHost = 'classroom.test';

const disabledFeatures = [
  // Even headless, the address bar loads pages of its own for every context: most of a second each.
  ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'InitialWebUI', 'PreloadTopChromeWebUI'],
  // This list replaces Playwright's own, of which these matter here.
  ['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding', 'DestroyProfileOnBrowserClose'],
  ['AvoidUnnecessaryBeforeUnloadCheckSync', 'AvoidCorsURLLoaderRestartOnRedirect', 'Translate', 'MediaRouter'],
  ['OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch', 'AimEnabled', 'LensOverlay'],
].flat();

export const launchOptions = {
  // When none is installed, Playwright uses the one it downloaded.
  executablePath: findBrowser(),
  args: [
    `--host-resolver-rules=MAP ${classroomHost} 127.0.0.1`,
    '--no-proxy-server',
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--disable-features=${disabledFeatures.join()}`,
  ],
};
