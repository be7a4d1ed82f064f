import { rm } from 'node:fs';
import { parse as parseQuery } from 'node:querystring';
import { finished } from 'node:stream';
import express, { type Request, type RequestHandler, type Response } from 'express';
import type * as z from 'zod';
import type { Endpoint } from '@shared/api/endpoint';
import { ApiError } from '@shared/api/errors';
import { formMessages } from '@shared/api/schemas/basics';
import { limits } from '@shared/domain/limits';
import { isUnwritable } from '../db/driver';
import { scratchFolder } from '../scratch';
import type { Upload, UploadOnDisk } from './handler';

export interface RequestInput {
  params: Record<string, string | number>;
  query: unknown;
  body: unknown;
  file: Upload | UploadOnDisk | undefined;
}

// Scripts often forget the content type. No cookie is used, so a forged form gains nothing by it.
const readJson = express.json({ limit: limits.bodyBytes, type: () => true });

const run = (reader: RequestHandler, request: Request, response: Response): Promise<unknown> =>
  new Promise((resolve) => void reader(request, response, resolve));

const formOverheadBytes = 64 * 1024;

/** Into memory, or into the folder `dest`. */
async function readUpload(
  maxBytes: number,
  dest: string | undefined,
  request: Request,
  response: Response,
): Promise<Upload | UploadOnDisk> {
  if (dest && Number(request.headers['content-length']) > maxBytes + formOverheadBytes)
    throw new ApiError('too-large', { limit: maxBytes });
  const { default: multer } = await import('multer');
  const reader = multer({ dest, limits: { fileSize: maxBytes, files: 1, fields: 20 }, defParamCharset: 'utf8' });
  const failure = await run(reader.single('file'), request, response);
  if (failure instanceof multer.MulterError && failure.code === 'LIMIT_FILE_SIZE') {
    throw new ApiError('too-large', { limit: maxBytes });
  }
  if (isUnwritable(failure)) throw failure;
  if (failure || !request.file) throw new ApiError('invalid-input', { field: 'file', problem: 'required' });
  const { originalname: name, buffer: bytes, path } = request.file;
  if (!dest) return { name, bytes };
  finished(response, () => rm(path, { force: true }, () => undefined));
  return { name, path };
}

async function readBody(request: Request, response: Response): Promise<void> {
  const failure = (await run(readJson, request, response)) as { status?: number } | undefined;
  if (failure?.status === 413) throw new ApiError('too-large', { limit: limits.bodyBytes });
  if (failure) throw new ApiError('invalid-json');
}

function problemOf(issue: z.core.$ZodIssue): string {
  if ((formMessages as readonly string[]).includes(issue.message)) return issue.message;
  if (issue.code === 'too_big' && issue.origin !== 'number') return 'too-long';
  if (issue.code === 'too_big' || issue.code === 'too_small') return 'out-of-range';
  return issue.message.endsWith('received undefined') ? 'required' : 'invalid';
}

export function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (issue) throw new ApiError('invalid-input', { field: issue.path.join('.') || 'body', problem: problemOf(issue) });
  return data as T;
}

function parseParams(raw: Request['params']): RequestInput['params'] {
  const params: RequestInput['params'] = {};
  for (const name in raw) {
    const text = String(raw[name]);
    if (name.endsWith('Id') && !/^\d{1,12}$/.test(text)) throw new ApiError('not-found');
    params[name] = name.endsWith('Id') ? Number(text) : text;
  }
  return params;
}

export async function readInput(
  endpoint: Endpoint,
  byStaff: boolean,
  dataDir: string,
  request: Request,
  response: Response,
): Promise<RequestInput> {
  const { upload } = endpoint;
  const maxBytes = byStaff ? upload?.maxBytes : (upload?.playerMaxBytes ?? upload?.maxBytes);
  const dest = upload?.onDisk && scratchFolder(dataDir);
  const file = maxBytes === undefined ? undefined : await readUpload(maxBytes, dest, request, response);
  if (endpoint.body && !file) await readBody(request, response);
  return {
    params: parseParams(request.params),
    query: endpoint.query && parse(endpoint.query, { ...parseQuery(request.url.split('?')[1] ?? '') }),
    body: endpoint.body && parse(endpoint.body, request.body ?? {}),
    file,
  };
}
