import { Callout } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import type * as z from 'zod';
import { registrationForm, type User } from '@shared/api/schemas/user';
import { tokenlessApi } from '../data/api';
import { useAcademy } from '../data/use-academy';
import { Form, SubmitButton, useZodForm } from '../form/form';
import { SelectField } from '../form/select-field';
import { TextField } from '../form/text-field';
import { WholeNumberField } from '../form/whole-number-field';
import { ErrorBanner } from '../kit/error-banner';
import { dismissToast, showFailure, showSuccess } from '../kit/toasts';
import { useClient } from '../routing/client';
import { signIn } from '../session/sessions';
import { GenderField } from './gender-field';
import { NewPasswordFields, passwordTypedTwice } from './new-password-fields';
import { PublicFrame } from './public-frame';
import { useAuthAddress } from './use-auth-address';

const failureKey = 'registration';
const schema = registrationForm.and(passwordTypedTwice);

function RegisterForm({ onWaiting }: { onWaiting: (user: User) => void }): ReactElement {
  const { t } = useTranslation('auth');
  const { byEmail, destination } = useAuthAddress();
  const onConsole = useClient().listener === 'console';
  const navigate = useNavigate();
  const form = useZodForm(schema, {
    username: '',
    email: '',
    password: '',
    passwordConfirm: '',
    age: null,
    gender: null,
    roles: [onConsole ? 'ROLE_ADMIN' : 'ROLE_USER'],
  });

  async function register({ passwordConfirm, ...body }: z.output<typeof schema>): Promise<void> {
    dismissToast(failureKey);
    const user = await tokenlessApi('POST /user/register', { body });
    if (onConsole) return onWaiting(user);
    showSuccess(t('register.done'), 2000);
    signIn(await tokenlessApi('POST /login', { body: { username: user.username, password: body.password } }));
    void navigate(destination, { replace: true });
  }

  const identity = [
    <TextField key="username" name="username" label={t('common:username')} autoComplete="username" verbatim />,
    <TextField key="email" name="email" label={t('common:email')} type="email" autoComplete="email" verbatim />,
  ];
  const roles = ['ROLE_ADMIN', 'ROLE_USER'].map((value) => ({ value, label: t(`common:roleNames.${value}`) }));
  return (
    <Form form={form} onSubmit={(values) => register(values).catch((error) => showFailure(error, failureKey))}>
      {byEmail ? identity.reverse() : identity}
      <NewPasswordFields />
      <div className="register-pair">
        <WholeNumberField name="age" label={t('common:age')} />
        <GenderField />
      </div>
      {onConsole && <SelectField name="roles.0" label={t('common:role')} options={roles} />}
      <SubmitButton text={t('register.submit')} size="large" fill />
    </Form>
  );
}

export function RegisterPage(): ReactElement {
  const { t } = useTranslation('auth');
  const { byEmail, search } = useAuthAddress();
  const closed = useAcademy().data?.registrationOpen === false;
  // Nobody enters the console by registering: a coach waits for approval, and a player plays in a browser.
  const [waiting, setWaiting] = useState<User>();
  return (
    <PublicFrame title={t('register.title')}>
      {closed && <ErrorBanner error={t('errors:registration-closed')} />}
      {waiting && (
        <Callout intent="success" role="status">
          {t('register.done')} {waiting.enabled ? t('playersUseBrowser') : t('register.awaitsApproval')}
        </Callout>
      )}
      {!closed && !waiting && <RegisterForm onWaiting={setWaiting} />}
      <div className="public-links">
        <Link to={{ pathname: byEmail ? '/login-firebase' : '/', search }}>{t('register.logIn')}</Link>
      </div>
    </PublicFrame>
  );
}
