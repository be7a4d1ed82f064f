import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { changesOf, type User } from '@shared/api/schemas/user';
import { useAction } from '../data/use-action';
import { Form, SubmitButton, useZodForm } from '../form/form';
import { ErrorBanner } from '../kit/error-banner';
import { Modal } from '../kit/modal';
import { IdentityFields, identityOf } from './identity-fields';

export function InfoDialog({ user, onClose }: { user: User; onClose: () => void }): ReactElement {
  const { t } = useTranslation('profile');
  const form = useZodForm(changesOf(user), identityOf(user));
  const save = useAction('PUT /v1/users/:userId', { quiet: true, success: t('common:saved'), onSuccess: onClose });
  return (
    <Modal title={t('update')} onClose={onClose}>
      <Form form={form} onSubmit={(body) => save.run({ userId: user.id, body })}>
        <IdentityFields user={user} />
        <ErrorBanner error={save.error} />
        <div className="row end">
          <SubmitButton text={t('common:save')} requireValid />
        </div>
      </Form>
    </Modal>
  );
}
