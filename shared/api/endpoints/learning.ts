import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { item, menu } from '../schemas/learning';

export const learningEndpoints = {
  'GET /v1/menus': { summary: 'The categories of learning resources', access: 'signedIn', output: z.array(menu) },
  'GET /v1/items': { summary: 'The learning resources', access: 'signedIn', output: z.array(item) },
} as const satisfies EndpointTable;
