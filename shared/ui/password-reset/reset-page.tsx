import { Callout } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { resetForm } from '@shared/api/endpoints/password-reset';
import { PublicFrame } from '../auth/public-frame';
import { useAuthAddress } from '../auth/use-auth-address';
import { useAction } from '../data/use-action';
import { Form, SubmitButton, useZodForm } from '../form/form';
import { TextField } from '../form/text-field';
import { ErrorBanner } from '../kit/error-banner';
import { LinkButton } from '../kit/link-button';
import { useLanguage } from '../language/language';
import { useClient } from '../routing/client';

const rescueCommand = 'trimestre create-admin --username NAME';

export function ResetPage(): ReactElement {
  const { t } = useTranslation('password-reset');
  const language = useLanguage();
  const { byEmail } = useAuthAddress();
  const onConsole = useClient().listener === 'console';
  const form = useZodForm(resetForm, { email: '' });
  const [sentBy, setSentBy] = useState<'mail' | 'coach'>();
  const ask = useAction('POST /password_reset', { quiet: true, refresh: false, onSuccess: ({ by }) => setSentBy(by) });
  const withoutMail = onConsole ? t('sentToAdmin') : t('sentToCoach');
  return (
    <PublicFrame title={t('title')}>
      {onConsole && <LinkButton to="/code" size="large" fill text={t('useRecoveryCode')} />}
      <Form form={form} onSubmit={({ email }) => ask.run({ body: { email, language } })}>
        <ErrorBanner error={ask.error} />
        {sentBy && !ask.error && (
          <Callout intent="success" role="status">
            {sentBy === 'mail' ? t('sentByMail') : withoutMail}
          </Callout>
        )}
        <TextField name="email" label={t('common:email')} type="email" autoComplete="email" verbatim />
        <SubmitButton text={t('send')} size="large" fill />
      </Form>
      <p className="muted small">{onConsole ? t('staffHelp') : t('noEmail')}</p>
      {onConsole && <code className="centered small">{rescueCommand}</code>}
      <div className="public-links">
        <Link to="/code">{t('haveCode')}</Link>
        <Link to={byEmail ? '/login-firebase' : '/'}>{t('common:logIn')}</Link>
      </div>
    </PublicFrame>
  );
}
