import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { ownerForm } from '@shared/api/schemas/user';
import { useAction } from '../data/use-action';
import { Form, SubmitButton, useZodForm } from '../form/form';
import { TextField } from '../form/text-field';
import { ErrorBanner } from '../kit/error-banner';
import { signIn } from '../session/sessions';
import { NewPasswordFields, passwordTypedTwice } from './new-password-fields';
import { PublicFrame } from './public-frame';

const schema = ownerForm.omit({ displayName: true }).and(passwordTypedTwice);

/** The first launch: no account exists, and there is no default password. */
export function OwnerPage(): ReactElement {
  const { t } = useTranslation('auth');
  const navigate = useNavigate();
  const form = useZodForm(schema, { username: '', password: '', passwordConfirm: '' });
  const create = useAction('POST /owner', {
    quiet: true,
    onSuccess(session) {
      signIn(session);
      void navigate('/app', { replace: true });
    },
  });
  return (
    <PublicFrame title={t('owner.title')} subtitle={t('owner.subtitle')}>
      <Form form={form} onSubmit={({ username, password }) => create.run({ body: { username, password } })}>
        <ErrorBanner error={create.error} onClose={create.reset} />
        <TextField name="username" label={t('common:username')} autoComplete="username" autoFocus verbatim />
        <NewPasswordFields />
        <SubmitButton text={t('owner.submit')} size="large" fill />
      </Form>
    </PublicFrame>
  );
}
