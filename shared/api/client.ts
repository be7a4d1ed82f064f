import { idleHeader, repeatHeader, splitRoute } from './endpoint';
import { ApiError, type ErrorBody } from './errors';
import type { Input, Output, Route } from './table';
import { fromWire, swapBody, swapDetails, swapQuery } from './wire';

export interface Credentials {
  token(): string | undefined;
  /** Called once on a 401. True means that there is a new token to try. */
  refresh?(): Promise<boolean>;
  idleSeconds?(route: string): number;
}

export type CallArguments<R extends Route> =
  Record<never, never> extends Input<R> ? [input?: Input<R>] : [input: Input<R>];
export type Api = <R extends Route>(route: R, ...input: CallArguments<R>) => Promise<Output<R>>;

interface AnyInput {
  [param: string]: unknown;
  query?: Record<string, unknown>;
  body?: unknown;
  file?: Blob;
  timeout?: number;
  repeatKey?: string;
}

/** Plain HTTP has no `crypto.randomUUID`. */
export const newRepeatKey = (): string => crypto.getRandomValues(new Uint8Array(16)).join('-');

const presentEntries = (fields: unknown): [string, string][] =>
  Object.entries(fields ?? {})
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, String(value)]);

function addressOf(path: string, input: AnyInput): string {
  const query = new URLSearchParams(presentEntries(swapQuery(input.query))).toString();
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(input[name])));
  return `/api${filled}${query && `?${query}`}`;
}

function payloadOf(body: unknown, file?: Blob): FormData | string | undefined {
  if (!file) return body === undefined ? undefined : JSON.stringify(body);
  const form = new FormData();
  for (const [name, value] of presentEntries(body)) form.append(name, value);
  form.append('file', file);
  return form;
}

async function contentOf(response: Response): Promise<unknown> {
  const disposition = response.headers.get('content-disposition');
  if (!disposition) return response.ok ? fromWire(await response.json()) : response.json();
  const name = /filename\*=UTF-8''(.+)/.exec(disposition)?.[1] ?? '';
  return { name: decodeURIComponent(name), blob: await response.blob() };
}

function unreachable(): never {
  throw new ApiError('unreachable');
}

/** `origin` is empty in a browser, which calls the host that served it. */
export function createApi(origin: string, credentials?: Credentials): Api {
  function send(route: string, input: AnyInput, signal: AbortSignal): Promise<Response> {
    const [method, path] = splitRoute(route);
    const body = payloadOf(swapBody(route, input.body), input.file);
    const token = credentials?.token();
    const headers = {
      ...(typeof body === 'string' && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(credentials?.idleSeconds && { [idleHeader]: String(credentials.idleSeconds(route)) }),
      ...(input.repeatKey && { [repeatHeader]: input.repeatKey }),
    };
    return fetch(origin + addressOf(path, input), { method, headers, body, signal }).catch(unreachable);
  }

  async function call(route: string, input: AnyInput, mayRefresh: boolean): Promise<unknown> {
    const patience = new AbortController();
    if (input.timeout) setTimeout(() => patience.abort(), input.timeout);
    const response = await send(route, input, patience.signal);
    const content = await contentOf(response).catch(unreachable);
    if (response.ok) return content;
    const { code, details } = content as ErrorBody;
    if (code === 'signed-out' && mayRefresh && (await credentials?.refresh?.())) return call(route, input, false);
    throw new ApiError(code, details && swapDetails(route, details), response.status);
  }

  return ((route: string, input: AnyInput = {}) => call(route, input, true)) as Api;
}
