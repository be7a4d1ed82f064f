import type { networkEndpoints } from '@shared/api/endpoints/network';
import type { Handlers } from '../../http/handler';

export const networkHandlers: Handlers<typeof networkEndpoints> = {
  'GET /v1/network': ({ addresses }) => addresses.report(),
  'PUT /v1/network'({ addresses, body }) {
    addresses.choose(body.address);
    return addresses.report();
  },
};
