import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { done, name, requiredText, webOrigin } from '../schemas/basics';
import { session } from '../schemas/user';

/** Where the provider sends the browser back to, under the settings' `origin`. */
export const callbackPath = '/sign-in/callback';

const secureOrLocal = /^(https:\/\/[^/]|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/|$))/;

export const providerForm = z.object({
  name,
  issuer: requiredText.max(500, 'too-long').regex(secureOrLocal, 'https-needed').pipe(z.url('invalid')),
  clientId: requiredText.max(500, 'too-long'),
  /** Left out, the stored one is kept. */
  clientSecret: z.string().max(1000, 'too-long').nullish(),
  /** The players' address that is registered with the provider. */
  origin: webOrigin,
});
export type ProviderSettings = z.output<typeof providerForm>;

const shownProvider = z.object({
  provider: providerForm.omit({ clientSecret: true }).extend({ hasSecret: z.boolean() }).nullable(),
});

const secret = z.string().min(20).max(200);
/** Kept by the window that began signing in, so that no other browser can finish. */
const attempt = z.object({ state: secret, nonce: secret, verifier: secret });
export type SignInAttempt = z.output<typeof attempt>;

export const providerEndpoints = {
  'GET /provider': {
    summary: 'The OpenID provider that players may sign in with',
    access: 'anyone',
    output: z.object({ provider: providerForm.pick({ name: true, origin: true }).nullable() }),
  },
  'POST /provider/start': {
    summary: "The provider's sign-in address, and the secrets that finish this attempt",
    access: 'anyone',
    output: z.object({ url: z.string(), attempt }),
  },
  'POST /provider/finish': {
    summary: "Trade the provider's answer for a player's session",
    access: 'anyone',
    body: z.object({ attempt, search: z.string().max(8000) }),
    output: session,
  },
  'GET /v1/settings/provider': {
    summary: 'The provider, without its secret',
    access: 'superAdmin',
    output: shownProvider,
  },
  'PUT /v1/settings/provider': {
    summary: 'Set the provider, once it has answered',
    access: 'superAdmin',
    body: providerForm,
    output: shownProvider,
  },
  'DELETE /v1/settings/provider': { summary: 'Forget the provider', access: 'superAdmin', output: done },
} as const satisfies EndpointTable;
