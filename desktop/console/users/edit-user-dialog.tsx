import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { changesOf, type User } from '@shared/api/schemas/user';
import { isStaff } from '@shared/domain/roles';
import { useAction } from '@shared/ui/data/use-action';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { PasswordField } from '@shared/ui/form/password-field';
import { SwitchField } from '@shared/ui/form/switch-field';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { Modal } from '@shared/ui/kit/modal';
import { IdentityFields, identityOf } from '@shared/ui/profile/identity-fields';
import { SoleGames } from '@shared/ui/profile/sole-games';
import { useUser } from '@shared/ui/session/sessions';
import { PictureField, RoleField, type UserDialogProps } from './account-fields';

export function EditUserDialog({ user, withRoles, onClose }: UserDialogProps & { user: User }): ReactElement {
  const { t } = useTranslation(['users', 'profile']);
  const isSelf = useUser().id === user.id;
  const { image, enabled, role } = user;
  const form = useZodForm(changesOf(user), { ...identityOf(user), image, enabled, role: role.name, password: null });
  const newRole = useWatch({ control: form.control, name: 'role' });
  const save = useAction('PUT /v1/users/:userId', { quiet: true, success: t('common:saved'), onSuccess: onClose });
  return (
    <Modal title={t('update')} size="wide" onClose={onClose}>
      <Form form={form} onSubmit={(body) => save.run({ userId: user.id, body })}>
        <IdentityFields user={user} />
        <div className="grid narrow">
          {!isSelf && (
            <PasswordField name="password" label={t('profile:newPassword')} help={t('newPasswordHelp')} optional />
          )}
          {withRoles && <RoleField />}
        </div>
        {isStaff(role.name) && newRole === 'ROLE_USER' && <SoleGames userId={user.id} />}
        <PictureField />
        <ErrorBanner error={save.error} />
        <SwitchField name="enabled" label={t('active')} help={t('activeHelp')} />
        <div className="row end">
          <SubmitButton text={t('common:save')} requireValid />
        </div>
      </Form>
    </Modal>
  );
}
