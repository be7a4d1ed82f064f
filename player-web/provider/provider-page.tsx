import { Button } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { callbackPath, type SignInAttempt } from '@shared/api/endpoints/provider';
import { ApiError } from '@shared/api/errors';
import { PublicFrame } from '@shared/ui/auth/public-frame';
import { tokenlessApi } from '@shared/ui/data/api';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { Loading } from '@shared/ui/kit/loading';
import { nextPathIn } from '@shared/ui/routing/next-path';
import { signIn } from '@shared/ui/session/sessions';
import { createStoredState } from '@shared/ui/state/stored-state';

/** What this window must remember while it is away. `search` is the one that it was opened with. */
const journey = createStoredState<{ attempt?: SignInAttempt; search: string }>(
  'providerSignIn',
  { search: '' },
  'sessionStorage',
);

function closeIfPopup(search: string): void {
  if (new URLSearchParams(search).has('popup')) window.close();
}

async function leave(search: string): Promise<void> {
  const { url, attempt } = await tokenlessApi('POST /provider/start');
  journey.set({ attempt, search });
  location.replace(url);
}

async function comeBack(goTo: (path: string) => void): Promise<void> {
  const { attempt, search } = journey.get();
  journey.set({ search });
  if (!attempt) throw new ApiError('provider.refused');
  signIn(await tokenlessApi('POST /provider/finish', { body: { attempt, search: location.search } }));
  closeIfPopup(search);
  goTo(nextPathIn(search, location.origin) ?? '/app');
}

/** Both ends of the trip to the provider. */
export function ProviderPage(): ReactElement {
  const { t } = useTranslation('provider');
  const navigate = useNavigate();
  const [failure, setFailure] = useState<unknown>();
  const begun = useRef(false);
  const isBack = location.pathname.toLowerCase() === callbackPath;

  useEffect(() => {
    // The provider's code is good once.
    if (begun.current) return;
    begun.current = true;
    const step = isBack ? comeBack((path) => void navigate(path, { replace: true })) : leave(location.search);
    step.catch(setFailure);
  }, [isBack, navigate]);

  const search = isBack ? journey.get().search : location.search;
  function retry(): void {
    setFailure(undefined);
    leave(search).catch(setFailure);
  }
  function giveUp(): void {
    closeIfPopup(search);
    void navigate(`/login${search}`, { replace: true });
  }

  const hasNoProvider = failure instanceof ApiError && failure.code === 'not-found';
  return (
    <PublicFrame title={failure ? t('notSignedIn') : t('signingIn')}>
      {failure ? (
        <>
          <ErrorBanner error={hasNoProvider ? new ApiError('provider.none') : failure} />
          {!hasNoProvider && <Button intent="primary" size="large" fill text={t('common:retry')} onClick={retry} />}
          <Button
            intent={hasNoProvider ? 'primary' : 'none'}
            size="large"
            fill
            text={t('usePassword')}
            onClick={giveUp}
          />
        </>
      ) : (
        <Loading />
      )}
    </PublicFrame>
  );
}
