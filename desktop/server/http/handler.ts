import type * as z from 'zod';
import type { Listener, TokenlessRule } from '@shared/api/access';
import type { PathParams } from '@shared/api/endpoint';
import type { Endpoints, Route } from '@shared/api/table';
import type { Caller } from '../auth/tokens';
import type { Services } from './services';

export interface Upload {
  name: string;
  bytes: Buffer;
}

/** Removed once the call is answered. */
export interface UploadOnDisk {
  name: string;
  path: string;
}

/** Streamed, so its size costs no memory. A `temporary` one is removed afterwards. */
export interface FileOnDisk {
  name: string;
  contentType: string;
  path: string;
  temporary?: boolean;
}

export interface FileReply {
  name: string;
  contentType: string;
  bytes: Buffer | string;
  /** For a picture whose address never shows anything else: it is displayed and cached, not downloaded. */
  shown?: boolean;
  /** The address always holds the same bytes, so they may be fetched in parts. */
  unchanging?: boolean;
}

type Parsed<R extends Route, Part extends 'query' | 'body'> =
  Endpoints[R] extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;

/** A request that is authenticated, parsed and authorised, with the services to answer it. */
export interface Call<R extends Route> extends Services {
  params: PathParams<R>;
  query: Parsed<R, 'query'>;
  body: Parsed<R, 'body'>;
  file: Endpoints[R] extends { upload: infer Kind }
    ? Kind extends { onDisk: true }
      ? UploadOnDisk
      : Upload
    : undefined;
  caller: Endpoints[R]['access'] extends TokenlessRule ? undefined : Caller;
  /** As sent: unchecked on a call that needs none. */
  token: string | undefined;
  listener: Listener;
  /** The caller's network address. */
  address: string;
}

export type Reply<R extends Route> = Endpoints[R] extends { output: infer Schema extends z.ZodType }
  ? z.input<Schema>
  : FileReply | FileOnDisk;

/** Queues a write, in which the caller's access is checked once more. */
export type Commit = <T>(job: () => T) => Promise<T>;

/**
 * A plain function runs at once for a GET, and inside its own savepoint for any other verb.
 * One that must wait, to hash a password or build a file, is `{ slow }` and commits its writes itself.
 */
export type Handler<R extends Route> =
  ((call: Call<R>) => Reply<R>) | { slow(call: Call<R>, commit: Commit): Promise<Reply<R>> };

export type Handlers<Table> = { [R in keyof Table & Route]: Handler<R> };

export const ok = { ok: true } as const;
