import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { email, loginForm, type Session, type User } from '@shared/api/schemas/user';
import { tokenlessApi } from '../data/api';
import { Form, SubmitButton, useZodForm } from '../form/form';
import { PasswordField } from '../form/password-field';
import { TextField } from '../form/text-field';
import { ErrorBanner } from '../kit/error-banner';
import { deviceTokens } from '../session/known-device';

const emailLoginForm = loginForm.extend({ username: email });

interface LoginFormProps {
  byEmail?: boolean;
  /** Why this account, although its password is right, has nothing to do here. */
  objection?: (user: User) => string | undefined;
  onSession: (session: Session) => void;
}

export function LoginForm({ byEmail, objection, onSession }: LoginFormProps): ReactElement {
  const { t } = useTranslation('common');
  // The code on a printed card carries its username.
  const username = new URLSearchParams(location.search).get('username') ?? '';
  const form = useZodForm(byEmail ? emailLoginForm : loginForm, { username, password: '' });
  const [failure, setFailure] = useState<unknown>();

  async function logIn(body: { username: string; password: string }): Promise<void> {
    setFailure(undefined);
    const session = await tokenlessApi('POST /login', { body: { ...body, device_tokens: deviceTokens.get() } });
    const refusal = objection?.(session.user);
    if (!refusal) return onSession(session);
    await tokenlessApi('POST /logout', { body: { refresh_token: session.refresh_token } });
    setFailure(refusal);
  }

  return (
    <Form form={form} onSubmit={(body) => logIn(body).catch(setFailure)}>
      <ErrorBanner error={failure} onClose={() => setFailure(undefined)} />
      <TextField
        name="username"
        label={byEmail ? t('email') : t('username')}
        type={byEmail ? 'email' : 'text'}
        autoComplete="username"
        verbatim
      />
      <PasswordField name="password" label={t('password')} autoComplete="current-password" />
      <SubmitButton text={t('continue')} size="large" fill />
    </Form>
  );
}
