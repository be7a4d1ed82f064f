import * as z from 'zod';
import { defaultLanguage, languages } from '../../domain/languages';
import type { EndpointTable } from '../endpoint';
import { done, requiredText, webOrigin, wholeNumber } from '../schemas/basics';
import { email, person, roleName } from '../schemas/user';

export const resetForm = z.object({ email, language: z.enum(languages).default(defaultLanguage) });

const mailSecurities = ['starttls', 'tls', 'none'] as const;

export const mailForm = z.object({
  host: requiredText.regex(/^[\w.:-]{1,253}$/, 'invalid'),
  port: wholeNumber(1, 65_535),
  security: z.enum(mailSecurities, 'required'),
  username: z.string().trim().max(254, 'too-long').nullable().default(null),
  /** Left out, the stored one is kept. */
  password: z.string().max(1000, 'too-long').nullish(),
  from: email,
  /** Where players' links lead. By default, the address that the room is shown. */
  linkOrigin: webOrigin.nullable().default(null),
});
export type MailSettings = z.output<typeof mailForm>;

const shownMail = z.object({
  mail: mailForm.omit({ password: true }).extend({ hasPassword: z.boolean() }).nullable(),
});

export const passwordResetEndpoints = {
  'POST /password_reset': {
    summary: 'Ask for a new password, by e-mail or else from the coach. Every address gets the same answer',
    access: 'anyone',
    body: resetForm,
    output: z.object({ message: z.literal('LINK.PASSWORD_RESET.SENT'), by: z.enum(['mail', 'coach']) }),
  },
  'GET /v1/reset_requests': {
    summary: "Those of the caller's users who wait for a one-time code",
    access: 'staff',
    output: z.array(person.extend({ role: roleName, date: z.string() })),
  },
  'DELETE /v1/reset_requests/:userId': { summary: 'Dismiss a request', access: 'userManager', output: done },
  'GET /v1/settings/mail': {
    summary: 'The mail server, without its password',
    access: 'superAdmin',
    output: shownMail,
  },
  'PUT /v1/settings/mail': { summary: 'Set the mail server', access: 'superAdmin', body: mailForm, output: shownMail },
  'DELETE /v1/settings/mail': { summary: 'Forget the mail server', access: 'superAdmin', output: done },
  'POST /v1/settings/mail/test': {
    summary: "Send a test message to the sender's own address",
    access: 'superAdmin',
    body: resetForm.pick({ language: true }),
    output: done,
  },
} as const satisfies EndpointTable;
