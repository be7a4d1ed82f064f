import { Button } from '@blueprintjs/core';
import { TrashIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '@shared/api/schemas/user';
import { useAction } from '../data/use-action';
import { useApi } from '../data/use-api';
import { imageOf } from '../kit/avatar';
import { Card } from '../kit/card';
import { useConfirm } from '../kit/confirm';
import { UploadButton } from '../media/upload-button';
import { updateSession } from '../session/sessions';
import { PicturePicker } from './picture-picker';

export function AlbumsTab({ user }: { user: User }): ReactElement {
  const { t } = useTranslation(['profile', 'media']);
  const confirm = useConfirm();
  const album = useApi('GET /v1/media_objects', {}).data ?? [];
  const save = useAction('PUT /v1/users/:userId', { onSuccess: (saved) => updateSession(saved.id, { user: saved }) });
  const discard = useAction('DELETE /v1/media_objects/:mediaId', { success: t('common:deleted') });
  const choose = (image: string): void => void save.run({ userId: user.id, body: { image } });
  const worn = album.find((picture) => picture['@id'] === user.image);

  async function deletePicture(mediaId: number): Promise<void> {
    if (await confirm({ title: t('deletePicture'), danger: true })) await discard.run({ mediaId });
  }

  return (
    <Card title={t('picture')} subtitle={t('pictureHelp')}>
      <PicturePicker
        value={imageOf(user)}
        uploads={album.map((picture) => picture['@id'])}
        size={62}
        onChange={choose}
      />
      <div className="row tight">
        <UploadButton kind="album" onUploaded={(picture) => choose(picture['@id'])} />
        {worn && (
          <Button
            variant="minimal"
            intent="danger"
            icon={<TrashIcon />}
            text={t('deletePicture')}
            onClick={() => void deletePicture(worn.id)}
          />
        )}
      </div>
    </Card>
  );
}
