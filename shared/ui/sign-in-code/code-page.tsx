import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { signInCodeForm } from '@shared/api/endpoints/sign-in-codes';
import { PublicFrame } from '../auth/public-frame';
import { useApi } from '../data/use-api';
import { Form, SubmitButton, useZodForm } from '../form/form';
import { TextField } from '../form/text-field';
import { ErrorBanner } from '../kit/error-banner';
import { Loading } from '../kit/loading';
import { useClient } from '../routing/client';
import { NewPasswordForm } from './new-password-form';

function CodeForm({ code, onSubmit }: { code: string; onSubmit: (code: string) => unknown }): ReactElement {
  const { t } = useTranslation('sign-in-code');
  const form = useZodForm(signInCodeForm, { code });
  return (
    <Form form={form} onSubmit={(typed) => onSubmit(typed.code)}>
      <TextField
        name="code"
        label={t('title')}
        size="large"
        dir="ltr"
        autoComplete="one-time-code"
        verbatim
        autoFocus
      />
      <SubmitButton text={t('common:continue')} size="large" fill />
    </Form>
  );
}

/** A scanned code comes in the fragment, which no request or log carries; a typed one is put there too. */
export function CodePage(): ReactElement {
  const { t } = useTranslation('sign-in-code');
  const onConsole = useClient().listener === 'console';
  const { hash, search } = useLocation();
  const navigate = useNavigate();
  const code = new URLSearchParams(hash.slice(1)).get('code') ?? '';
  const holder = useApi(
    'POST /sign_in_code/check',
    { body: { code } },
    { enabled: code !== '', quiet: true, staleTime: Infinity },
  );

  const check = (typed: string): unknown =>
    typed === code
      ? holder.refetch()
      : navigate({ search, hash: String(new URLSearchParams({ code: typed })) }, { replace: true });

  if (holder.isLoading) return <Loading />;
  if (holder.data) {
    return (
      <PublicFrame title={t('hello', { name: holder.data.displayName })} subtitle={t('choosePassword')}>
        <NewPasswordForm code={code} username={holder.data.username} />
      </PublicFrame>
    );
  }
  return (
    <PublicFrame title={t('title')} subtitle={t(onConsole ? 'typeStaffCode' : 'typeCode')} offersLogIn>
      {holder.error && <ErrorBanner error={holder.error} />}
      <CodeForm code={code} onSubmit={check} />
    </PublicFrame>
  );
}
