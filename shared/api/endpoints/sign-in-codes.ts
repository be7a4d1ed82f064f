import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { requiredText } from '../schemas/basics';
import { newPassword, person, session } from '../schemas/user';

const holder = person.pick({ username: true, displayName: true });
export const signInCodeForm = z.object({ code: requiredText.max(40, 'too-long') });
export const signInCode = holder.extend({ code: z.string(), minutes: z.number() });
export type SignInCode = z.output<typeof signInCode>;

export const signInCodeEndpoints = {
  'POST /v1/users/:userId/sign_in_code': {
    summary: 'Make a short-lived, single-use code that lets a user choose a new password. It replaces any earlier one',
    access: 'userManager',
    output: signInCode,
    status: 201,
  },
  'POST /sign_in_code/check': {
    summary: 'Whose one-time code this is, without using it up',
    access: 'anyone',
    body: signInCodeForm,
    output: holder,
  },
  'POST /sign_in_code/redeem': {
    summary: 'Use a one-time code: set the password, end other sessions and sign in. A recovery code yields the next',
    access: 'anyone',
    body: signInCodeForm.extend({ password: newPassword }),
    output: session.extend({ recoveryCode: z.string().optional() }),
  },
} as const satisfies EndpointTable;
