import * as z from 'zod';
import { limits } from '../../domain/limits';
import type { EndpointTable } from '../endpoint';
import { done } from '../schemas/basics';
import { loginForm, ownerForm, registrationForm, session, typedPassword, user } from '../schemas/user';

const deviceTokens = z.array(z.string().max(100)).max(limits.knownAccountsPerDevice).default([]);
const refreshToken = z.object({ refresh_token: z.string().max(200) });

const recovery = z.object({ recoveryCode: z.string() });
export const recoveryCodeForm = z.object({ currentPassword: typedPassword });

const register = {
  summary: 'Create an account. A coach, on the console only, stays inactive until approved',
  access: 'anyone',
  body: registrationForm,
  output: user.extend({ status: z.literal(201), message: z.string() }),
  status: 201,
} as const;

export const accountEndpoints = {
  'GET /health': { summary: 'Answers once the host is ready', access: 'anyone', output: done },
  'POST /owner': {
    summary: 'Create the first super administrator, sign in and get their recovery code',
    access: 'consoleVisitor',
    body: ownerForm,
    output: session.extend(recovery.shape),
    status: 201,
  },
  'GET /v1/me/recovery_code': {
    summary: 'Whether the caller has a recovery code',
    access: 'superAdmin',
    output: z.object({ exists: z.boolean() }),
  },
  'POST /v1/me/recovery_code': {
    summary: "Make a code to print, which sets a new password once. It replaces the caller's earlier one",
    access: 'superAdmin',
    body: recoveryCodeForm,
    output: recovery,
    status: 201,
  },
  'POST /login': {
    summary: 'Sign in',
    access: 'anyone',
    body: loginForm.extend({ device_tokens: deviceTokens }),
    output: session,
  },
  'POST /token/refresh': {
    summary: 'Trade a refresh token for a new pair',
    access: 'anyone',
    body: refreshToken,
    output: session,
  },
  'POST /logout': { summary: 'End a session', access: 'anyone', body: refreshToken, output: done },
  'POST /user/register': register,
  'POST /register': register,
  'GET /v1/me': { summary: 'The signed-in account', access: 'signedIn', output: user },
} as const satisfies EndpointTable;
