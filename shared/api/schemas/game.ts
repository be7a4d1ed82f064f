import * as z from 'zod';
import { languages } from '../../domain/languages';
import { limits } from '../../domain/limits';
import type { Notation } from '../../domain/scenario/notation';
import { criterionNames, levels } from '../../domain/settings';
import { workshopKeys } from '../../domain/workshops';
import { fieldNames } from '../wire-names';
import { id, longText, name, orInDigits, reference, wholeNumber } from './basics';
import { eventGame, product } from './catalogue';
import { schemaOf } from './exact';
import { roundStatus, spelt } from './spelling';
import { person } from './user';

export const level = z.literal(levels, 'out-of-range');
export const criteria = z.record(z.enum(criterionNames), z.number());
export const gameType = z.enum(['coached', 'individual']);

/** `date` is when it closed. */
export const round = z.object(
  spelt(fieldNames.round, { id, quarter: z.number(), status: roundStatus, date: z.string().nullable() }),
);
export type Round = z.output<typeof round>;

export const company = z.object(
  spelt(fieldNames.company, {
    id,
    gameId: id,
    /** Its place in the game, from 1. It gives the company its colour and its luck. */
    number: z.number(),
    name: z.string(),
    isBot: z.boolean(),
    /** How many players share it. */
    playerCount: z.number(),
    players: z.array(person),
  }),
);
export type Company = z.output<typeof company>;

export const notation = schemaOf<Notation>()(
  z.object({
    currency: z.string(),
    decimals: z.number(),
    priceDecimals: z.number(),
    capital: z.number(),
  }),
);

export const gameSummary = z.object(
  spelt(fieldNames.game, {
    id,
    name: z.string(),
    description: z.string(),
    private: z.boolean(),
    quarterCount: z.number().nullable(),
    maxLevel: level,
    level,
    product,
    currency: z.string(),
    gameType,
    language: z.enum(languages),
    passesDaily: z.literal([0, 1]),
    hour: z.number().nullable(),
    /** The last is the current one. */
    rounds: z.array(round),
    currentQuarter: z.number(),
    closedQuarters: z.number(),
    status: z.enum(['waiting', 'playing', 'finished']),
    /** The ready-made workshop that it was made from. */
    workshop: z.enum(workshopKeys).nullable(),
    /** Its quarters will be erased before the real start. */
    practice: z.boolean(),
    /** Nothing in it changes until a coach restores it. */
    archived: z.boolean(),
    /** Players are shown an estimate of their demand. */
    showsEstimate: z.boolean(),
    companyCount: z.number(),
    createdAt: z.string(),
    admin: z.array(person.pick({ id: true, displayName: true }).extend({ username: z.string().optional() })),
    /** For the game's owners only, like the coaches' usernames. */
    joinCode: z.string().optional(),
  }),
);
export type GameSummary = z.output<typeof gameSummary>;

export const game = gameSummary.extend({
  /** A player sees the members of their own company only. */
  companies: z.array(company),
  /** A player sees a private event only once it has struck. */
  eventGames: z.array(eventGame),
  criteria,
});
export type Game = z.output<typeof game>;

const settings = {
  name,
  description: longText.nullable(),
  private: z.boolean(),
  quarterCount: wholeNumber(1, limits.quarters).nullable(),
  maxLevel: orInDigits(level),
  level: orInDigits(level),
  product: reference,
  /** Usernames or ids of coaches. */
  admins: z.array(z.union([id, name])).max(50),
  currency: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z]{3}$/, 'invalid'),
  gameType,
  language: z.enum(languages),
  showsEstimate: z.boolean(),
};

export const gameChanges = z
  .object({ ...settings, passesDaily: orInDigits(z.literal([0, 1])), hour: wholeNumber(0, 23).nullable() })
  .partial();
export type GameChanges = z.output<typeof gameChanges>;

export const newGameForm = z.object(settings).partial().extend({ name, product: reference });
export type NewGame = z.output<typeof newGameForm>;
