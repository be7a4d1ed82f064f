import { InputGroup } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface SearchInputProps {
  value: string;
  onChange: (text: string) => void;
  label?: string;
}

export function SearchInput({ value, onChange, label }: SearchInputProps): ReactElement {
  const { t } = useTranslation('common');
  const name = label ?? t('search');
  return (
    <InputGroup
      className="search-input no-print"
      type="search"
      leftIcon={<SearchIcon />}
      placeholder={name}
      aria-label={name}
      value={value}
      onValueChange={(text) => onChange(text)}
    />
  );
}
