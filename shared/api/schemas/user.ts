import * as z from 'zod';
import { limits } from '../../domain/limits';
import { isStaff, roleNames, type RoleName } from '../../domain/roles';
import { fieldNames } from '../wire-names';
import { id, name, orInDigits, requiredText, wholeNumber } from './basics';
import { spelt } from './spelling';

export const roleName = z.enum(roleNames, 'required');
/** By name, or as a user's record shows it. */
const givenRole = z.union([roleName, z.object({ name: roleName }).transform((role) => role.name)], 'required');
/** No `@`, so that a sign-in name is never mistaken for somebody's address. */
const username = name.regex(/^[^@\p{C}]+$/u, 'invalid-username');
export const email = requiredText
  .max(254, 'too-long')
  .regex(/^[^\s@",;<>]+@[^\s@",;<>.]+(\.[^\s@",;<>.]+)+$/, 'invalid-email');
export const typedPassword = z.string('required').min(1, 'required').max(limits.passwordMaxLength, 'too-long');
export const newPassword = typedPassword.min(limits.passwordMinLength, 'password-too-short');
const age = wholeNumber(0, 120);
/** 0 female, 1 male. */
const gender = orInDigits(z.literal([0, 1])).nullish();

/** One of the ten avatars, or the path of an upload. */
const picture = requiredText.max(200, 'too-long');

export const suitsRole = (password: string, role: RoleName): boolean =>
  !isStaff(role) || password.length >= limits.staffPasswordMinLength;
export const staffPasswordIssue = { path: ['password'], error: 'staff-password-too-short' };

/** What teammates and rivals may know of a person. `image` is `avatar:<0 to 9>` or the path of an upload. */
export const person = z.object({ id, username: z.string(), displayName: z.string(), image: z.string().nullable() });
export type Person = z.output<typeof person>;

export const user = person.extend(
  spelt(fieldNames.user, {
    email: z.string().nullable(),
    age: z.number().nullable(),
    gender: z.number().nullable(),
    role: z.object({ id, name: roleName }),
    roles: z.array(roleName),
    enabled: z.boolean(),
  }),
);
export type User = z.output<typeof user>;

export const session = z.object({
  token: z.string(),
  refresh_token: z.string(),
  /** Sent with a later sign-in, it gives this device tries that nobody else's wrong guesses use up. */
  device_token: z.string(),
  data: z.object({ id, roles: z.array(roleName) }),
  user,
});
export type Session = z.output<typeof session>;

/** `username` may also be the account's e-mail address. */
export const loginForm = z.object({ username: requiredText.max(254, 'too-long'), password: typedPassword });

export const ownerForm = z.object({
  username,
  displayName: name.optional(),
  password: typedPassword.min(limits.staffPasswordMinLength, 'staff-password-too-short'),
});

export const registrationForm = z
  .object({
    username,
    email,
    password: newPassword,
    age: age.nullable(),
    gender,
    displayName: name.optional(),
    roles: z.tuple([z.enum(['ROLE_USER', 'ROLE_ADMIN'], 'invalid')]).default(['ROLE_USER']),
  })
  .refine(({ password, roles }) => suitsRole(password, roles[0]), staffPasswordIssue);

const newUserFields = z.object({
  username,
  email,
  password: newPassword,
  age,
  gender,
  displayName: name.nullish(),
  image: picture.default('avatar:0'),
  role: givenRole.optional(),
  roles: z.array(roleName).max(roleNames.length).optional(),
});
type RoleFields = Pick<z.output<typeof newUserFields>, 'role' | 'roles' | 'password'>;

/** `role`, or else the first of `roles`, or else a player. */
export const roleOf = ({ role, roles }: RoleFields): RoleName => role ?? roles?.[0] ?? 'ROLE_USER';
const hasSuitablePassword = (form: RoleFields): boolean => suitsRole(form.password, roleOf(form));

export const newUserForm = newUserFields.refine(hasSuitablePassword, staffPasswordIssue);

/** A whole class is made at once, from a list that may have neither addresses nor ages. */
export const batchUserForm = newUserFields
  .extend({ email: email.nullish(), age: age.nullish(), image: picture.nullish() })
  .refine(hasSuitablePassword, staffPasswordIssue);

export const userChanges = z
  .object({
    username,
    displayName: name,
    email: email.nullable(),
    age: age.nullable(),
    gender,
    image: picture.nullable(),
    role: givenRole,
    enabled: z.boolean(),
    password: newPassword.nullable(),
  })
  .partial();
export type UserChanges = z.output<typeof userChanges>;

/** An address and an age are required, except of an account that was made without them. */
export const changesOf = (current: User): typeof userChanges =>
  userChanges
    .refine((changes) => changes.email !== null || current.email === null, { path: ['email'], error: 'required' })
    .refine((changes) => changes.age !== null || current.age === null, { path: ['age'], error: 'required' })
    .refine(({ password, role }) => !password || suitsRole(password, role ?? current.role.name), staffPasswordIssue);

/** An account that signs in through the provider has no current password. */
export const passwordChangeForm = z.object({ currentPassword: typedPassword.optional(), password: newPassword });
