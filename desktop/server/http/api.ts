import type { RequestListener } from 'node:http';
import { Router, type Request, type Response } from 'express';
import type { Listener } from '@shared/api/access';
import { splitRoute, type Method } from '@shared/api/endpoint';
import { ApiError } from '@shared/api/errors';
import { endpoints, type Endpoints, type Route } from '@shared/api/table';
import { answerFailure } from './failures';
import type { Handlers } from './handler';
import { pipeline, type AnyHandler } from './pipeline';
import { Repeats } from './repeats';
import type { Services } from './services';
import { Transfers } from './transfers';

/** Fixed segments go first, so that `/rounds/actif/1` is never read as a round called "actif". */
const bySpecificity = (a: Route, b: Route): number => a.split(':').length - b.split(':').length;

/** Such as `decisions` in `/api/v1/decisions/…`. */
const resourceOf = (url: string): string => /^\/api\/(?:v1\/)?([^/?]*)/i.exec(url)?.[1]?.toLowerCase() ?? '';

/**
 * One bare router for each resource. A single router tries every route in turn, and an Express application
 * changes the prototype of each request and response: both slow a class's burst of saves.
 */
export function api(services: Services, handlers: Handlers<Endpoints>, listener: Listener): RequestListener {
  const routers = new Map<string, Router>();
  const traffic = { transfers: new Transfers(), repeats: new Repeats() };
  for (const route of (Object.keys(endpoints) as Route[]).sort(bySpecificity)) {
    const [method, relativePath] = splitRoute(route);
    const path = `/api${relativePath}`;
    const router = routers.get(resourceOf(path)) ?? Router();
    routers.set(resourceOf(path), router);
    const binding = { route, method, endpoint: endpoints[route], handler: handlers[route] as AnyHandler };
    router[method.toLowerCase() as Lowercase<Method>](path, pipeline(services, listener, traffic, binding));
  }

  return (request, response) => {
    const fail = (error?: unknown): void => answerFailure(services.log, response, error ?? new ApiError('not-found'));
    const router = routers.get(resourceOf(request.url ?? ''));
    if (router) router(request as Request, response as Response, fail);
    else fail();
  };
}
