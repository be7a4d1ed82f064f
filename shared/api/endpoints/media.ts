import * as z from 'zod';
import { mediaLimits } from '../../domain/media';
import type { EndpointTable } from '../endpoint';
import { done, id } from '../schemas/basics';

/** `@id` is both the reference that records hold and the address of the bytes. */
const mediaObject = z.object({ id, '@id': z.string(), name: z.string(), contentType: z.string(), size: z.number() });
export type MediaObject = z.output<typeof mediaObject>;

export const mediaEndpoints = {
  'POST /v1/media_objects': {
    summary: "Upload a picture or, for staff, a document. A player's picture always goes to their album",
    access: 'signedIn',
    upload: { maxBytes: mediaLimits.staffFileBytes, playerMaxBytes: mediaLimits.pictureBytes },
    body: z.object({ album: z.stringbool().default(false) }),
    output: mediaObject,
    status: 201,
  },
  'GET /v1/media_objects': {
    summary: "The caller's album, newest first",
    access: 'signedIn',
    output: z.array(mediaObject),
  },
  'GET /v1/media_objects/:key': {
    summary: 'An upload, for whoever was given its address',
    access: 'anyone',
    output: 'file',
  },
  'DELETE /v1/media_objects/:mediaId': {
    summary: "Take a picture out of the caller's album",
    access: 'signedIn',
    output: done,
  },
} as const satisfies EndpointTable;
