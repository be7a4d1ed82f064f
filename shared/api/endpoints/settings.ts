import * as z from 'zod';
import type { EndpointTable } from '../endpoint';

export const settingEndpoints = {
  'GET /v1/academy': {
    summary: 'What the public pages show and offer',
    access: 'anyone',
    output: z.object({
      name: z.string(),
      logo: z.string().nullable(),
      /** Null for the translated default. */
      footer: z.string().nullable(),
      registrationOpen: z.boolean(),
      needsOwner: z.boolean(),
    }),
  },
} as const satisfies EndpointTable;
