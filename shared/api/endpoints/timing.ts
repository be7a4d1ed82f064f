import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { done } from '../schemas/basics';
import { countdownMinutes, roundPass, roundPassForm, timing } from '../schemas/timing';

export const timingEndpoints = {
  'GET /v1/timing/game/:gameId': { summary: 'The time left to decide', access: 'gameMember', output: timing },
  'PUT /v1/timing/game/:gameId': {
    summary: 'Pause or resume automatic passing, or pass whenever everyone is ready',
    access: 'gameOwner',
    body: z.object({ paused: z.boolean(), passWhenReady: z.boolean() }).partial(),
    output: timing,
  },
  'DELETE /v1/timing/game/:gameId/all_ready': {
    summary: 'Keep this quarter open although everyone is ready',
    access: 'gameOwner',
    output: timing,
  },
  'POST /v1/timing/game/:gameId/countdown': {
    summary: 'Close the open quarter in so many minutes',
    access: 'gameOwner',
    body: z.object({ minutes: countdownMinutes }),
    output: timing,
  },
  'PUT /v1/timing/game/:gameId/countdown': {
    summary: 'Hold, release or extend the countdown',
    access: 'gameOwner',
    body: z.object({ held: z.boolean(), addMinutes: countdownMinutes }).partial(),
    output: timing,
  },
  'DELETE /v1/timing/game/:gameId/countdown': { summary: 'Drop the countdown', access: 'gameOwner', output: timing },
  'GET /v1/rounds/roundpass/:gameId': {
    summary: "A game's dated passes, earliest first",
    access: 'gameMember',
    output: z.array(roundPass),
  },
  'POST /v1/round_passes': {
    summary: "Pass once, at a date (MM/DD/YYYY) and hour of the host's time zone",
    access: 'gameOwner',
    gameIn: ['body', 'game'],
    body: roundPassForm,
    output: roundPass,
    status: 201,
  },
  'DELETE /v1/round_passes/:roundPassId': { summary: 'Drop a dated pass', access: 'gameOwner', output: done },
} as const satisfies EndpointTable;
