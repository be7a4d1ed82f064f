import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { TextField } from '@shared/ui/form/text-field';
import { Modal } from '@shared/ui/kit/modal';
import { roomWifi, type Wifi } from './wifi';

const wifiForm = z.object({
  name: z.string().min(1, 'required').max(32, 'too-long'),
  password: z.string().max(64, 'too-long'),
});

export function WifiDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('network');
  const saved = roomWifi.get();
  const form = useZodForm(wifiForm, saved ?? { name: '', password: '' });

  function keep(wifi: Wifi | null): void {
    roomWifi.set(wifi);
    onClose();
  }

  return (
    <Modal title={t('wifi.title')} onClose={onClose}>
      <Form form={form} onSubmit={keep}>
        <TextField name="name" label={t('wifi.name')} verbatim autoFocus />
        <TextField
          name="password"
          label={t('common:password')}
          help={t('wifi.passwordHelp')}
          verbatim
          autoComplete="off"
        />
        <div className="row end">
          {saved && <Button variant="minimal" text={t('common:remove')} onClick={() => keep(null)} />}
          <SubmitButton text={t('common:show')} />
        </div>
      </Form>
    </Modal>
  );
}
