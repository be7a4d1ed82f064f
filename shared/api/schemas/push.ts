import * as z from 'zod';
import { presences, topics } from '../pushes';
import { id } from './basics';
import { author, sheetKey } from './decision';
import { failure } from './failure';
import { round } from './game';
import { notification } from './notification';
import { resultRecord } from './result';

/** What the server sends on `/api/live`, always after the change is committed. It filters them as it does replies. */
export const push = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello') }),
  z.object({ type: z.literal('pong') }),
  z.object({ type: z.literal('changed'), topic: z.enum(topics), gameId: id }),
  z.object({ type: z.literal('game-started'), gameId: id }),
  z.object({
    type: z.literal('quarter-passed'),
    gameId: id,
    quarter: round.shape.quarter,
    finished: z.boolean(),
    /** Staff get none. */
    result: resultRecord.optional(),
    /** As in the player's entry, which changes under the topic `games` once the ranking has been shown. */
    ranksHeld: z.literal(true).optional(),
  }),
  z.object({
    type: z.literal('decisions-changed'),
    gameId: id,
    roundId: id,
    companyId: id,
    values: z.partialRecord(sheetKey, z.number().nullable()),
    ready: z.boolean(),
    by: author,
  }),
  z.object({ type: z.literal('saved'), id: z.number(), ready: z.boolean() }),
  z.object({ type: z.literal('save-refused'), id: z.number(), failure }),
  z.object({ type: z.literal('export-progress'), gameId: id, percent: z.number() }),
  z.object({ type: z.literal('import-progress'), done: z.number(), total: z.number() }),
  z.object({ type: z.literal('reset-requests-changed') }),
  z.object({ type: z.literal('notification'), notification }),
]);
export type Push = z.output<typeof push>;

/** The body is judged apart, so that a bad one gets a refusal that names its field. */
const save = z.object({
  type: z.literal('save'),
  id: z.number(),
  token: z.string(),
  roundId: id,
  companyId: id,
  body: z.unknown(),
});
export type SaveMessage = z.output<typeof save>;

/** What a client sends: its token first, then saves, heartbeats, its presence and, from a projector, what it shows. */
export const clientMessage = z.union([
  save,
  z.object({ token: z.string() }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('presence'), presence: z.enum(presences) }),
  z.object({ type: z.literal('projecting'), gameId: id.nullable() }),
  z.object({ type: z.literal('ranking-shown'), quarter: z.number() }),
]);
export type ClientMessage = z.output<typeof clientMessage>;
