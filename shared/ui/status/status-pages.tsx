import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PublicFrame } from '../auth/public-frame';
import { EmptyState } from '../kit/empty-state';
import { LinkButton } from '../kit/link-button';
import { Page } from '../kit/page';

function HomeButton(): ReactElement {
  const { t } = useTranslation('status');
  return <LinkButton to="/app" intent="primary" size="large" text={t('home')} />;
}

function PublicStatus({ status }: { status: 'notFound' | 'maintenance' | 'comingSoon' }): ReactElement {
  const { t } = useTranslation('status');
  return (
    <PublicFrame title={t(`${status}.title`)} subtitle={t(`${status}.text`)} offersLogIn>
      <HomeButton />
    </PublicFrame>
  );
}

function ShellStatus({ status }: { status: 'notFound' | 'error' }): ReactElement {
  const { t } = useTranslation('status');
  return (
    <Page title={t(`${status}.title`)}>
      <EmptyState title={t(`${status}.text`)} action={<HomeButton />} />
    </Page>
  );
}

export const NotFoundPage = (): ReactElement => <PublicStatus status="notFound" />;
export const MaintenancePage = (): ReactElement => <PublicStatus status="maintenance" />;
export const ComingSoonPage = (): ReactElement => <PublicStatus status="comingSoon" />;
export const NotFoundInShell = (): ReactElement => <ShellStatus status="notFound" />;
export const ErrorInShell = (): ReactElement => <ShellStatus status="error" />;
