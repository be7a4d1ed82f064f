import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { ownerForm } from '@shared/api/schemas/user';
import { useAction } from '../data/use-action';
import { useApi } from '../data/use-api';
import { Form, SubmitButton, useZodForm } from '../form/form';
import { TextField } from '../form/text-field';
import { ErrorBanner } from '../kit/error-banner';
import { Loaded } from '../kit/loaded';
import { enter } from '../session/enter';
import { LostStorePage } from './lost-store-page';
import { NewPasswordFields, passwordTypedTwice } from './new-password-fields';
import { PublicFrame } from './public-frame';

const schema = ownerForm.omit({ displayName: true }).and(passwordTypedTwice);

function OwnerForm(): ReactElement {
  const { t } = useTranslation('auth');
  const navigate = useNavigate();
  const form = useZodForm(schema, { username: '', password: '', passwordConfirm: '' });
  const create = useAction('POST /owner', {
    quiet: true,
    onSuccess(session) {
      enter(session);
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

/** The first launch: no account exists, and there is no default password. */
export function OwnerPage(): ReactElement {
  const [afresh, setAfresh] = useState(false);
  return (
    <Loaded query={useApi('GET /store')}>
      {(status) =>
        !afresh && (status.offeredBackupDate || status.damagedStoreFolder) ? (
          <LostStorePage status={status} onStartAfresh={() => setAfresh(true)} />
        ) : (
          <OwnerForm />
        )
      }
    </Loaded>
  );
}
