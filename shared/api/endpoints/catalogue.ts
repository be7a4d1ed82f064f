import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { event, product } from '../schemas/catalogue';

export const catalogueEndpoints = {
  'GET /v1/products': { summary: 'The products a game can use', access: 'signedIn', output: z.array(product) },
  'GET /v1/events': { summary: 'The events a game can use', access: 'staff', output: z.array(event) },
} as const satisfies EndpointTable;
