import * as z from 'zod';
import { savedFiles } from '../../domain/saved-files';
import type { EndpointTable } from '../endpoint';
import { id } from '../schemas/basics';

const upload = { maxBytes: savedFiles.game.packedBytes, onDisk: true } as const;
const standing = z.object({ name: z.string(), closedQuarters: z.number(), players: z.number() });
export type GameStanding = z.output<typeof standing>;

const preview = z.object({
  file: standing.extend({ savedAt: z.string() }),
  /** The same game, if the caller runs it here. `newer` when it holds play that the file lacks. */
  here: standing.extend({ newer: z.boolean() }).nullable(),
});
export type GameFilePreview = z.output<typeof preview>;

/** `becomes` is the new name. It is null for an address left out, and for a record kept off the catalogue's lists. */
const clash = z.object({
  kind: z.enum(['game', 'username', 'email', 'product', 'event']),
  name: z.string(),
  person: z.string().optional(),
  becomes: z.string().nullable(),
});
export type Clash = z.output<typeof clash>;

const imported = z.object({
  id,
  name: z.string(),
  newAccounts: z.number(),
  paused: z.boolean(),
  clashes: z.array(clash),
});
export type ImportedGame = z.output<typeof imported>;

/** What to do when the game is already here. Only `replace-newer` gives up play that the file lacks. */
const existing = z.enum(['replace', 'replace-newer', 'copy'], 'invalid');
export type ExistingGameChoice = z.output<typeof existing>;

export const gameFileEndpoints = {
  'POST /v1/game_files/game/:gameId': {
    summary: 'Save a game, with its players, product and events, as one file',
    whileArchived: true,
    access: 'gameOwner',
    output: 'file',
  },
  'POST /v1/game_files/preview': {
    summary: 'What a game file holds, and what it would replace. Nothing is stored',
    access: 'staff',
    upload,
    output: preview,
  },
  'POST /v1/game_files': {
    summary: 'Carry on a game from its file',
    access: 'staff',
    upload,
    body: z.object({ existing: existing.optional() }),
    output: imported,
    status: 201,
  },
} as const satisfies EndpointTable;
