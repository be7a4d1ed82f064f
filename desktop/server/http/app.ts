import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import type { Listener } from '@shared/api/access';
import { ApiError } from '@shared/api/errors';
import type { Endpoints } from '@shared/api/table';
import { isOwnOrigin } from '../auth/origin';
import { api } from './api';
import type { CallLimit } from './call-limit';
import { answerFailure } from './failures';
import type { Handlers } from './handler';
import { pages } from './pages';
import type { Services } from './services';

/** All that one listener answers: the API, and its own client. */
export function createApp(
  services: Services,
  handlers: Handlers<Endpoints>,
  listener: Listener,
  limit: CallLimit | undefined,
): RequestListener {
  const { network, log, buildDir } = services;
  const publicUrl = listener === 'players' ? network.publicUrl : undefined;
  const answerCall = api(services, handlers, listener);
  const servePage = pages(join(buildDir, listener === 'console' ? 'console' : 'player'), log, publicUrl);
  return (request, response) => {
    const refuse = (error: unknown): void => answerFailure(log, response, error);
    if (!isOwnOrigin(request, listener, network)) refuse(new ApiError('foreign-origin'));
    else if (!/^\/api\//i.test(request.url ?? '')) servePage(request, response);
    else if (limit)
      limit
        .request(request, response)
        .then(() => answerCall(request, response))
        .catch(refuse);
    else answerCall(request, response);
  };
}
