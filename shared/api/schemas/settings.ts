import * as z from 'zod';
import { limits } from '../../domain/limits';
import { id } from './basics';

export const academyForm = z.object({
  name: z.string().trim().max(limits.nameLength, 'too-long'),
  logo: z.string().nullable(),
  /** Null for the translated default. */
  footer: z.string().trim().max(limits.messageLength, 'too-long').nullable(),
  registrationOpen: z.boolean(),
});
export type Academy = z.output<typeof academyForm>;

export const keptStaffActions = 20_000;

/** A name is null once what it names is gone. */
const mention = z.object({ id, name: z.string().nullable() });

export const staffAction = z.object({
  id,
  date: z.string(),
  actor: mention,
  /** The verb and the path's pattern, such as `PUT /v1/products/:productId`. */
  route: z.string(),
  created: z.boolean(),
  /** What was done, such as `account-disabled`. */
  deeds: z.array(z.string()),
  game: mention.nullable(),
  /** When `people` is one person. */
  user: mention.nullable(),
  people: z.array(mention),
  companies: z.array(mention),
  /** The name that the catalogue's record had then. */
  record: z.string().optional(),
  quarter: z.number().optional(),
  /** When the backup that was restored had been taken. */
  backupDate: z.string().optional(),
  /** The name that the game or the catalogue record had then. */
  label: z.string().nullable(),
});
export type StaffAction = z.output<typeof staffAction>;
