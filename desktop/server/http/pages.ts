import { join } from 'node:path';
import { Router } from 'express';
import expressStaticGzip from 'express-static-gzip';

/** How the clients' routes begin. Any other path gets the same page, which says so, under a 404. */
const knownPath = /^\/($|(app|join|login|register|reset|sign-in|maintenance|coming-soon|projector|print)([/-]|$))/i;

/** Serves a built client. Its assets are named by their content, so a repeat visit revalidates the page alone. */
export function pages(root: string): Router {
  const router = Router();
  const serveStatic = { immutable: true, maxAge: '1y', fallthrough: false };
  router.use('/assets', expressStaticGzip(join(root, 'assets'), { index: false, serveStatic }));
  router.use(expressStaticGzip(root, { index: false, serveStatic: { index: false, redirect: false } }));
  router.get('/{*path}', ({ path }, response) =>
    response.status(knownPath.test(path) ? 200 : 404).sendFile('index.html', { root }),
  );
  return router;
}
