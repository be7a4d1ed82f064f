import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useOptionalUser } from '../session/sessions';
import { leftOnPurpose } from '../session/sign-out';
import { SignedIn } from './frames';

export function RequireAccount(): ReactElement {
  const user = useOptionalUser();
  const { pathname, search } = useLocation();
  if (user) return <SignedIn key={user.id} />;
  return <Navigate to={leftOnPurpose.get() ? '/' : `/?${new URLSearchParams({ next: pathname + search })}`} replace />;
}
