import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { passwordChangeForm, staffPasswordIssue, suitsRole } from '@shared/api/schemas/user';
import { NewPasswordFields, passwordTypedTwice } from '../auth/new-password-fields';
import { useAction } from '../data/use-action';
import { Form, SubmitButton, useZodForm } from '../form/form';
import { PasswordField } from '../form/password-field';
import { ErrorBanner } from '../kit/error-banner';
import { Modal } from '../kit/modal';
import { signIn, useUser } from '../session/sessions';

export interface ProvenDialogProps {
  hasPassword: boolean;
  onClose: () => void;
}

export function PasswordDialog({ hasPassword, onClose }: ProvenDialogProps): ReactElement {
  const { t } = useTranslation('profile');
  const { role } = useUser();
  const schema = passwordChangeForm.refine(({ password }) => suitsRole(password, role.name), staffPasswordIssue);
  const form = useZodForm(schema.and(passwordTypedTwice), {
    currentPassword: hasPassword ? '' : undefined,
    password: '',
    passwordConfirm: '',
  });
  const change = useAction('PUT /v1/me/password', {
    quiet: true,
    success: t('passwordChanged'),
    onSuccess(session) {
      signIn(session);
      onClose();
    },
  });
  return (
    <Modal title={t('changePassword')} onClose={onClose}>
      <Form form={form} onSubmit={({ passwordConfirm, ...body }) => change.run({ body })}>
        {hasPassword && (
          <PasswordField name="currentPassword" label={t('currentPassword')} autoComplete="current-password" />
        )}
        <NewPasswordFields label={t('newPassword')} />
        <ErrorBanner error={change.error} />
        <div className="row end">
          <SubmitButton text={t('common:save')} />
        </div>
      </Form>
    </Modal>
  );
}
