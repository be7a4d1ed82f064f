import { Button } from '@blueprintjs/core';
import { EyeOffIcon, EyeOpenIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField, type TextFieldProps } from './text-field';

export function PasswordField(field: TextFieldProps): ReactElement {
  const { t } = useTranslation('common');
  const [shown, setShown] = useState(false);
  const toggle = (
    <Button
      variant="minimal"
      icon={shown ? <EyeOffIcon /> : <EyeOpenIcon />}
      aria-label={shown ? t('hide') : t('show')}
      onClick={() => setShown(!shown)}
    />
  );
  return (
    <TextField
      autoComplete="new-password"
      {...field}
      verbatim
      type={shown ? 'text' : 'password'}
      rightElement={toggle}
    />
  );
}
