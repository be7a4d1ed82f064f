import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { passwordChangeForm } from '@shared/api/schemas/user';
import { useAction } from '../data/use-action';
import { Form, SubmitButton, useZodForm } from '../form/form';
import { PasswordField } from '../form/password-field';
import { ErrorBanner } from '../kit/error-banner';
import { Modal } from '../kit/modal';
import { useUser } from '../session/sessions';
import { signOut } from '../session/sign-out';
import type { ProvenDialogProps } from './password-dialog';
import { SoleGames } from './sole-games';

const proofForm = passwordChangeForm.pick({ currentPassword: true });

export function ErasureDialog({ hasPassword, onClose }: ProvenDialogProps): ReactElement {
  const { t } = useTranslation('profile');
  const form = useZodForm(proofForm, { currentPassword: hasPassword ? '' : undefined });
  const erase = useAction('POST /v1/me/erasure', {
    quiet: true,
    refresh: false,
    success: t('erased'),
    onSuccess: signOut,
  });
  return (
    <Modal title={t('erase')} onClose={onClose}>
      <Form form={form} onSubmit={(body) => erase.run({ body })}>
        <p>{t('eraseText')}</p>
        <SoleGames userId={useUser().id} />
        {hasPassword && (
          <PasswordField name="currentPassword" label={t('currentPassword')} autoComplete="current-password" />
        )}
        <ErrorBanner error={erase.error} />
        <div className="row end">
          <SubmitButton intent="danger" text={t('common:delete')} />
        </div>
      </Form>
    </Modal>
  );
}
