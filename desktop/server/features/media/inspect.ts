import { parse } from 'node:path';
import { ApiError } from '@shared/api/errors';
import { limits } from '@shared/domain/limits';
import { documentKinds, mediaLimits, pictureKinds } from '@shared/domain/media';
import type { Upload } from '../../http/handler';

/** What a file is by its content. Its name gets the matching extension, whatever it was sent with. */
export async function inspect(
  { name, bytes }: Upload,
  picturesOnly: boolean,
): Promise<{ name: string; contentType: string }> {
  const { fileTypeFromBuffer } = await import('file-type');
  // A file cut short in the middle of its header is of no known kind.
  const kind = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const accepted = picturesOnly ? pictureKinds : [...pictureKinds, ...documentKinds];
  if (!kind || !accepted.includes(kind.ext)) {
    if (picturesOnly) throw new ApiError('media.not-a-picture', {}, 415);
    throw new ApiError('media.unsupported', { kinds: documentKinds.join(', ').toUpperCase() }, 415);
  }
  if (pictureKinds.includes(kind.ext) && bytes.length > mediaLimits.pictureBytes) {
    throw new ApiError('too-large', { limit: mediaLimits.pictureBytes });
  }
  return { name: `${parse(name).name.slice(0, limits.nameLength)}.${kind.ext}`, contentType: kind.mime };
}
