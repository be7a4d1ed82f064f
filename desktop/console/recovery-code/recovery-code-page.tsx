import { Button } from '@blueprintjs/core';
import { KeyIcon, PrintIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import { recoveryCodeForm } from '@shared/api/endpoints/accounts';
import { useAction } from '@shared/ui/data/use-action';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { PasswordField } from '@shared/ui/form/password-field';
import { Card } from '@shared/ui/kit/card';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { Page } from '@shared/ui/kit/page';
import { useFormat } from '@shared/ui/numbers/use-format';
import { unkeptRecoveryCode } from '@shared/ui/session/recovery-code';
import { useUser } from '@shared/ui/session/sessions';
import { useValue } from '@shared/ui/state/state';
import { print } from '../native/print';
import './recovery-code.css';

function NewCodeForm(): ReactElement {
  const { t } = useTranslation(['recovery-code', 'profile']);
  const userId = useUser().id;
  const form = useZodForm(recoveryCodeForm, { currentPassword: '' });
  const make = useAction('POST /v1/me/recovery_code', {
    quiet: true,
    onSuccess: ({ recoveryCode }) => unkeptRecoveryCode.set({ userId, code: recoveryCode }),
  });
  return (
    <Form form={form} onSubmit={(body) => make.run({ body })}>
      <p>{t('replaces')}</p>
      <PasswordField name="currentPassword" label={t('profile:currentPassword')} autoComplete="current-password" />
      <ErrorBanner error={make.error} />
      <div className="row end">
        <SubmitButton text={t('make')} />
      </div>
    </Form>
  );
}

function CodeToKeep({ code }: { code: string }): ReactElement {
  const { t } = useTranslation('recovery-code');
  const format = useFormat();
  const navigate = useNavigate();
  const { username } = useUser();

  function finish(): void {
    unkeptRecoveryCode.set(null);
    void navigate('/app');
  }

  return (
    <>
      <p className="muted">{t('madeFor', { username, date: format.date(new Date()) })}</p>
      <output className="recovery-code" dir="ltr" aria-label={t('title')}>
        {code}
      </output>
      <p>{t('howToUse')}</p>
      <p>{t('keepSafe')}</p>
      <div className="row end">
        <Button text={t('kept')} onClick={finish} />
        <Button intent="primary" icon={<PrintIcon />} text={t('common:print')} onClick={() => void print()} />
      </div>
    </>
  );
}

export function RecoveryCodePage(): ReactElement {
  const { t } = useTranslation('recovery-code');
  const unkept = useValue(unkeptRecoveryCode);
  if (useUser().role.name !== 'ROLE_SUPER_ADMIN') return <Navigate to="/app" replace />;
  return (
    <Page title={t('title')} subtitle={t('purpose')} icon={<KeyIcon />} narrow>
      <Card>{unkept ? <CodeToKeep code={unkept.code} /> : <NewCodeForm />}</Card>
    </Page>
  );
}
