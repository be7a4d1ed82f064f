import * as z from 'zod';
import { fieldNames } from '../wire-names';
import { id } from './basics';
import { spelt } from './spelling';

/** A category of learning resources. Like an item, a shipped one is translated under its `key` until it is reworded. */
export const menu = z.object({ id, key: z.string().nullable(), name: z.string() });
export type Menu = z.output<typeof menu>;

/** A text, with a link or an uploaded `file` where there is more to read. */
export const item = menu.extend(
  spelt(fieldNames.item, {
    menu,
    description: z.string(),
    url: z.string().nullable(),
    image: z.string().nullable(),
    file: z.string().nullable(),
    /** The content type of `file`, such as `video/mp4`. */
    fileType: z.string().nullable(),
  }),
);
export type Item = z.output<typeof item>;
