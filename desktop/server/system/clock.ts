export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** An IANA name. By default, the computer's own. */
  timeZone?: string;
}

export const minuteMs = 60_000;
export const hourMs = 60 * minuteMs;
export const dayMs = 24 * hourMs;

/** A time as the API writes it. */
export const isoDate = (time: number): string => new Date(time).toISOString();
