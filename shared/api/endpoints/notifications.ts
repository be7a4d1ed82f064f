import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { done } from '../schemas/basics';
import { notification } from '../schemas/notification';

export const notificationEndpoints = {
  'GET /v1/notifications': {
    summary: 'The latest notifications, newest first',
    access: 'signedIn',
    output: z.array(notification),
  },
  'POST /v1/notifications/read': { summary: 'Mark every notification as read', access: 'signedIn', output: done },
} as const satisfies EndpointTable;
