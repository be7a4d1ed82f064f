import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '@shared/api/schemas/user';
import { GenderField } from '../auth/gender-field';
import { TextField } from '../form/text-field';
import { WholeNumberField } from '../form/whole-number-field';

type Identity = Pick<User, 'displayName' | 'username' | 'email' | 'age'> & { gender: 0 | 1 | null };

export const identityOf = ({ displayName, username, email, age, gender }: User): Identity => ({
  ...{ displayName, username, email, age },
  gender: gender === 0 || gender === 1 ? gender : null,
});

/** Without `user`, they are those of a new account. */
export function IdentityFields({ user }: { user?: User }): ReactElement {
  const { t } = useTranslation('common');
  return (
    <>
      <div className="grid">
        <TextField name="displayName" label={t('displayName')} optional={!user} autoComplete="off" dir="auto" />
        <TextField name="username" label={t('username')} autoComplete="off" verbatim />
      </div>
      <TextField name="email" label={t('email')} type="email" optional={user?.email === null} verbatim />
      <div className="grid narrow">
        <WholeNumberField name="age" label={t('age')} optional={user?.age === null} />
        <GenderField />
      </div>
    </>
  );
}
