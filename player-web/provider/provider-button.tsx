import { Button } from '@blueprintjs/core';
import { LogInIcon } from '@blueprintjs/icons';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useAuthAddress } from '@shared/ui/auth/use-auth-address';
import { useApi } from '@shared/ui/data/use-api';
import { useLanguage } from '@shared/ui/language/language';
import { activeSession, sessions } from '@shared/ui/session/sessions';

function SignInButton({ name, origin }: { name: string; origin: string }): ReactElement {
  const { t } = useTranslation('provider');
  const language = useLanguage();
  const { destination } = useAuthAddress();
  const navigate = useNavigate();
  const [waiting, setWaiting] = useState(false);

  // The popup leaves the session in the storage that both windows share: providers often cut its tie to this one.
  useEffect(() => {
    if (!waiting) return undefined;
    const before = activeSession()?.refresh_token;
    return sessions.subscribe(() => {
      const now = activeSession()?.refresh_token;
      if (now && now !== before) void navigate(destination, { replace: true });
    });
  }, [waiting, destination, navigate]);

  function begin(): void {
    const address = `${origin}/sign-in/provider?${new URLSearchParams({ lang: language, next: destination })}`;
    // At another address of the host, or with popups blocked, this window goes itself.
    const popup = origin === location.origin && window.open(`${address}&popup`, 'sign-in', 'width=480,height=680');
    if (popup) setWaiting(true);
    else location.assign(address);
  }

  return (
    <Button
      size="large"
      fill
      icon={<LogInIcon className="flip-rtl" />}
      text={t('continueWith', { name })}
      onClick={begin}
    />
  );
}

export function ProviderButton(): ReactElement | null {
  const provider = useApi('GET /provider', {}, { quiet: true }).data?.provider;
  return provider ? <SignInButton {...provider} /> : null;
}
