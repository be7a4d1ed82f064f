import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import type { Listener } from '@shared/api/access';
import { ApiError } from '@shared/api/errors';
import type { Services } from '../services';
import { api } from './api';
import { answerFailure } from './failures';
import { isOwnOrigin } from './origin';
import { pages } from './pages';

/** All that one listener answers: the API, and its own client. */
export function createApp(services: Services, listener: Listener): RequestListener {
  const answerCall = api(services, listener);
  const servePage = pages(join(services.buildDir, listener === 'console' ? 'console' : 'player'), services.log);
  return (request, response) => {
    if (!isOwnOrigin(request, listener)) answerFailure(services.log, response, new ApiError('foreign-origin'));
    else if (/^\/api\//i.test(request.url ?? '')) answerCall(request, response);
    else servePage(request, response);
  };
}
