import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { newUserForm } from '@shared/api/schemas/user';
import { useAction } from '@shared/ui/data/use-action';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { PasswordField } from '@shared/ui/form/password-field';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { Modal } from '@shared/ui/kit/modal';
import { IdentityFields } from '@shared/ui/profile/identity-fields';
import { PictureField, RoleField, type UserDialogProps } from './account-fields';

export function NewUserDialog({ withRoles, onClose }: UserDialogProps): ReactElement {
  const { t } = useTranslation('users');
  const form = useZodForm(newUserForm, { gender: null, image: 'avatar:0', role: 'ROLE_USER' });
  const create = useAction('POST /v1/users', { quiet: true, success: t('created'), onSuccess: onClose });
  return (
    <Modal title={t('new')} size="wide" onClose={onClose}>
      <Form form={form} onSubmit={(body) => create.run({ body })}>
        <IdentityFields />
        <div className="grid narrow">
          <PasswordField name="password" label={t('common:password')} />
          {withRoles && <RoleField />}
        </div>
        <PictureField />
        <ErrorBanner error={create.error} />
        <div className="row end">
          <SubmitButton text={t('common:create')} />
        </div>
      </Form>
    </Modal>
  );
}
