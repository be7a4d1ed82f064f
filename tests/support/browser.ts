import { findBrowser } from '../../desktop/launch/find-browser.js';

/** Mapped to loopback, yet not a secure context: pages behave as they do on a phone in the room. */
export const classroomHost = 'classroom.test';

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
  ],
};
