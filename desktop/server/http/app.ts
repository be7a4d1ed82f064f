import { join } from 'node:path';
import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Listener } from '@shared/api/access';
import { splitRoute, type Method } from '@shared/api/endpoint';
import { ApiError } from '@shared/api/errors';
import { endpoints, type Route } from '@shared/api/table';
import { handlers } from '../handlers';
import type { Services } from '../services';
import { answerFailure } from './failures';
import { isOwnOrigin } from './origin';
import { pages } from './pages';
import { pipeline, type AnyHandler } from './pipeline';

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // Older Safari does not count a socket to the same host as 'self'.
      connectSrc: ["'self'", ({ headers }) => `ws://${headers.host?.replace(/[^\w.:-]/g, '')}`],
      imgSrc: ["'self'", 'data:', 'blob:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  // These three need HTTPS, which a room without internet cannot have.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Fixed segments go first, so that `/rounds/actif/1` is never read as a round called "actif". */
const bySpecificity = (a: Route, b: Route): number => a.split(':').length - b.split(':').length;

export function createApp(services: Services, listener: Listener): Express {
  const app = express().disable('x-powered-by');
  app.use(securityHeaders, (request, _response, next) =>
    next(isOwnOrigin(request, listener) ? undefined : new ApiError('foreign-origin')),
  );
  for (const route of (Object.keys(endpoints) as Route[]).sort(bySpecificity)) {
    const [method, path] = splitRoute(route);
    const binding = { method, endpoint: endpoints[route], handler: handlers[route] as AnyHandler };
    app[method.toLowerCase() as Lowercase<Method>](`/api${path}`, pipeline(services, listener, binding));
  }
  app.use('/api', (_request, _response, next) => next(new ApiError('not-found')));
  app.use(pages(join(services.buildDir, listener === 'console' ? 'console' : 'player')));
  app.use(answerFailure(services.log));
  return app;
}
