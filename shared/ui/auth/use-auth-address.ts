import { useLocation } from 'react-router-dom';
import { nextPathIn } from '../routing/next-path';

interface AuthAddress {
  /** The pages that know a person by their e-mail address. */
  byEmail: boolean;
  /** Where to go once signed in. */
  destination: string;
  /** Carries `?next=` from one of these pages to another. */
  search: string;
}

export function useAuthAddress(): AuthAddress {
  const { pathname, search } = useLocation();
  return { byEmail: /-firebase/i.test(pathname), destination: nextPathIn(search, location.origin) ?? '/app', search };
}
