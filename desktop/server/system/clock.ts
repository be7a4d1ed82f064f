export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** An IANA name. By default, the computer's own. */
  timeZone?: string;
}
