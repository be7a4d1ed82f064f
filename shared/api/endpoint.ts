import type * as z from 'zod';
import type { AccessRule } from './access';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface Endpoint {
  summary: string;
  /** Ownership is judged on the path's `gameId`, `companyId`, `roundId`, `userId` and the like. */
  access: AccessRule;
  /** Where the game is named when the path does not name it. */
  gameIn?: readonly ['body' | 'query', string];
  /** An archived game refuses every write without this. */
  whileArchived?: true;
  query?: z.ZodType;
  body?: z.ZodType;
  /** Takes multipart form data with one `file`; `body` then describes the other fields. A large one goes `onDisk`. */
  upload?: { maxBytes: number; playerMaxBytes?: number; onDisk?: true };
  /** Whatever the schema does not name is dropped from the reply. */
  output: z.ZodType | 'file';
  status?: 201;
}

/** Keyed by verb and path under `/api`, so that browsers need the table's type and none of its code. */
export type EndpointTable = Record<`${Method} /${string}`, Endpoint>;

type ParamName<Segment extends string> = Segment extends `${infer Name}.${string}` ? Name : Segment;
type ParamNames<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Segment}/${infer Tail}`
    ? ParamName<Segment> | ParamNames<Tail>
    : ParamName<Rest>
  : never;

/** A parameter whose name ends in `Id` is a whole number; any other is text. */
export type PathParams<Path extends string> = {
  [Name in ParamNames<Path>]: Name extends `${string}Id` ? number : string;
};

/** Names a write, so that the host does it once however often it is sent. */
export const repeatHeader = 'idempotency-key';

/** Seconds since somebody last touched the page that makes the call. */
export const idleHeader = 'idle-seconds';

/** A read changes nothing, and neither does the making of a file. */
export const takesRepeatKey = (method: Method, { output }: Endpoint): boolean => method !== 'GET' && output !== 'file';

export const splitRoute = (route: string): [Method, string] => route.split(' ') as [Method, string];
