import type { providerEndpoints, ProviderSettings } from '@shared/api/endpoints/provider';
import { ApiError } from '@shared/api/errors';
import { guarded } from '../../auth/throttle';
import { found } from '../../db/found';
import type { Store } from '../../db/store';
import { ok, type Handlers, type Reply } from '../../http/handler';
import { readSetting, writeSetting } from '../../records/settings';
import { openSession } from '../accounts/sessions';
import { linkedPlayer } from './linked-player';

// Most hosts have no provider, and start without its client.
const openId = () => import('./open-id');

const providerOf = (db: Store): ProviderSettings => found(readSetting(db, 'provider') ?? undefined);

const shown = (provider?: ProviderSettings | null): Reply<'GET /v1/settings/provider'> => ({
  provider: provider ? { ...provider, hasSecret: Boolean(provider.clientSecret) } : null,
});

/** A stored secret is never sent to another issuer. */
function secretFor(form: ProviderSettings, stored?: ProviderSettings | null): string | null {
  const unchanged = stored?.issuer === form.issuer && stored.clientId === form.clientId;
  return form.clientSecret || (unchanged && stored.clientSecret) || null;
}

export const providerHandlers: Handlers<typeof providerEndpoints> = {
  'GET /provider': ({ db }) => ({ provider: readSetting(db, 'provider') ?? null }),

  'POST /provider/start': { slow: async ({ db }) => (await openId()).beginSignIn(providerOf(db)) },

  'POST /provider/finish': {
    async slow(call, commit) {
      const { db, log, body } = call;
      const provider = providerOf(db);
      const { finishSignIn } = await openId();
      const identity = await guarded(call, { purpose: 'provider' }, () =>
        finishSignIn(provider, body.attempt, body.search).catch(({ message }: Error) => void log.warn(message)),
      );
      if (!identity) throw new ApiError('provider.refused', {}, 403);
      return commit(() => openSession(call, linkedPlayer(call, identity)));
    },
  },

  'GET /v1/settings/provider': ({ db }) => shown(readSetting(db, 'provider')),

  'PUT /v1/settings/provider': {
    async slow({ db, body }, commit) {
      const provider = { ...body, clientSecret: secretFor(body, readSetting(db, 'provider')) };
      await (await openId()).discover(provider);
      await commit(() => writeSetting(db, 'provider', provider));
      return shown(provider);
    },
  },

  'DELETE /v1/settings/provider'({ db }) {
    writeSetting(db, 'provider', null);
    return ok;
  },
};
