import type { ServerResponse } from 'node:http';
import parseRange from 'range-parser';

/**
 * Narrows a reply to the one range of bytes that its request asks for, if any. Without this a recording cannot be
 * wound forward, and Safari does not play it at all.
 */
export function narrowToRange(response: ServerResponse, bytes: Buffer | string): Buffer | string {
  response.setHeader('accept-ranges', 'bytes');
  const { method, headers } = response.req;
  if (method !== 'GET' || !headers.range || typeof bytes === 'string') return bytes;
  const ranges = parseRange(bytes.length, headers.range);
  const [range, another] = Array.isArray(ranges) && ranges.type === 'bytes' ? ranges : [];
  if (!range || another) return bytes;
  response.statusCode = 206;
  response.setHeader('content-range', `bytes ${range.start}-${range.end}/${bytes.length}`);
  return bytes.subarray(range.start, range.end + 1);
}
