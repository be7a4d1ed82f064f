import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod';
import { newPassword } from '@shared/api/schemas/user';
import { NewPasswordFields, passwordTypedTwice } from '../auth/new-password-fields';
import { useAction } from '../data/use-action';
import { Form, SubmitButton, useZodForm } from '../form/form';
import { ErrorBanner } from '../kit/error-banner';
import { enter } from '../session/enter';

const passwordForm = z.object({ password: newPassword }).and(passwordTypedTwice);

export function NewPasswordForm({ code, username }: { code: string; username: string }): ReactElement {
  const { t } = useTranslation('sign-in-code');
  const navigate = useNavigate();
  const form = useZodForm(passwordForm, { password: '', passwordConfirm: '' });
  const redeem = useAction('POST /sign_in_code/redeem', {
    quiet: true,
    refresh: false,
    onSuccess(session) {
      enter(session);
      void navigate('/app', { replace: true });
    },
  });
  return (
    <Form form={form} onSubmit={({ password }) => redeem.run({ body: { code, password } })}>
      {redeem.error && <ErrorBanner error={redeem.error} />}
      <Callout className="row spread">
        {t('common:username')} <bdi className="figure">{username}</bdi>
      </Callout>
      <NewPasswordFields />
      <SubmitButton text={t('common:logIn')} size="large" fill />
    </Form>
  );
}
