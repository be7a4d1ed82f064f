import type { Page } from '@playwright/test';

/** Lets a test cut both ways by which a page saves decisions, while all else goes through. It reloads the page. */
export async function saveLineOf(page: Page) {
  let isCut = false;
  await page.route('**/api/v1/decisions/**', (route) => (isCut ? route.abort() : route.continue()));
  await page.routeWebSocket('**/api/live', (socket) => {
    const host = socket.connectToServer();
    // Refused for its token, a save turns to HTTP at once.
    socket.onMessage((text) => {
      const message = JSON.parse(String(text));
      host.send(isCut && message.type === 'save' ? JSON.stringify({ ...message, token: '' }) : text);
    });
  });
  await page.reload();
  return { cut: () => void (isCut = true), mend: () => void (isCut = false) };
}
