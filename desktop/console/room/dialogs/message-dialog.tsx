import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { messageForm } from '@shared/api/endpoints/room';
import { limits } from '@shared/domain/limits';
import { useAction } from '@shared/ui/data/use-action';
import { useZodForm } from '@shared/ui/form/form';
import { TextField } from '@shared/ui/form/text-field';
import { useRoom } from '../room-context';
import { FormDialog } from './form-dialog';

export function MessageDialog(): ReactElement {
  const { t } = useTranslation('room');
  const gameId = useRoom().game.id;
  const form = useZodForm(messageForm, { text: '' });
  const send = useAction('POST /v1/games/:gameId/messages', { success: t('messageSent'), refresh: false });
  return (
    <FormDialog
      title={t('messageAll')}
      form={form}
      submitText={t('send')}
      onSubmit={(body) => send.run({ gameId, body })}
    >
      <TextField
        name="text"
        label={t('message')}
        maxLength={limits.messageLength}
        dir="auto"
        autoComplete="off"
        autoFocus
      />
    </FormDialog>
  );
}
