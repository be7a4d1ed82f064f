import { UploadIcon } from '@blueprintjs/icons';
import { use, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { MediaObject } from '@shared/api/endpoints/media';
import { documentKinds, pictureKinds } from '@shared/domain/media';
import { useAction } from '../data/use-action';
import { SubmissionContext } from '../form/form';
import { FileButton } from '../kit/file-button';
import { showFailure } from '../kit/toasts';
import { shrinkPicture } from './shrink-picture';

/** `album` is a picture of the user's own. The others are the academy's, for staff. */
export type UploadKind = 'album' | 'picture' | 'document';

const longestSides = { album: 512, picture: 1200 };
const documentExtensions = [...documentKinds, ...pictureKinds].map((kind) => `.${kind}`).join();

interface UploadButtonProps {
  kind: UploadKind;
  onUploaded: (upload: MediaObject) => void;
  id?: string;
  disabled?: boolean;
}

export function UploadButton({ kind, onUploaded, ...button }: UploadButtonProps): ReactElement {
  const { t } = useTranslation('media');
  const upload = useAction('POST /v1/media_objects', { onSuccess: onUploaded, refresh: kind === 'album' });
  const { waitFor } = use(SubmissionContext);

  async function send(chosen: File): Promise<MediaObject | undefined> {
    const file = kind === 'document' ? chosen : await shrinkPicture(chosen, longestSides[kind]);
    return upload.run({ file, body: { album: String(kind === 'album') } });
  }

  return (
    <FileButton
      {...button}
      icon={<UploadIcon />}
      text={t(kind === 'document' ? 'uploadFile' : 'uploadPicture')}
      loading={upload.pending}
      accept={kind === 'document' ? documentExtensions : 'image/*'}
      onFile={(file) => waitFor(send(file).catch(showFailure).then(Boolean))}
    />
  );
}
