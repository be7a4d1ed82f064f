import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import type { Listener } from '@shared/api/access';
import { ApiError } from '@shared/api/errors';
import type { Endpoints } from '@shared/api/table';
import { isOwnOrigin } from '../auth/origin';
import { api } from './api';
import { answerFailure } from './failures';
import type { Handlers } from './handler';
import { pages } from './pages';
import type { Services } from './services';

/** All that one listener answers: the API, and its own client. */
export function createApp(services: Services, handlers: Handlers<Endpoints>, listener: Listener): RequestListener {
  const answerCall = api(services, handlers, listener);
  const servePage = pages(join(services.buildDir, listener === 'console' ? 'console' : 'player'), services.log);
  return (request, response) => {
    if (!isOwnOrigin(request, listener)) answerFailure(services.log, response, new ApiError('foreign-origin'));
    else if (/^\/api\//i.test(request.url ?? '')) answerCall(request, response);
    else servePage(request, response);
  };
}
