import { InputGroup } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { matchesSearch } from '../kit/matches-search';
import { useMenuEntries } from './menu-tree';

const MOST_SUGGESTIONS = 5;

export function MenuSearch({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const { t } = useTranslation('shell');
  const navigate = useNavigate();
  const listId = useId();
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const suggestions = useMenuEntries()
    .filter(({ name }) => text.trim() && matchesSearch(name, text))
    .slice(0, MOST_SUGGESTIONS);
  const open = suggestions.length > 0;

  function search(newText: string): void {
    setText(newText);
    setActive(0);
  }

  function go(path: string): void {
    search('');
    void navigate(path);
    onNavigate?.();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && open) {
      event.preventDefault();
      setActive((active + step + suggestions.length) % suggestions.length);
    }
    if (event.key === 'Enter' && suggestions[active]) go(suggestions[active].path);
    if (event.key === 'Escape') search('');
  }

  return (
    <div className="menu-search">
      <InputGroup
        role="combobox"
        autoComplete="off"
        leftIcon={<SearchIcon />}
        placeholder={t('findPage')}
        aria-label={t('findPage')}
        aria-autocomplete="list"
        aria-expanded={open}
        aria-controls={open ? listId : undefined}
        aria-activedescendant={open ? `${listId}-${active}` : undefined}
        value={text}
        onValueChange={search}
        onKeyDown={onKeyDown}
        onBlur={() => search('')}
      />
      {open && (
        // Pressing a suggestion must not blur the field, which would remove it before the click.
        <ul
          id={listId}
          className="dropdown-panel plain-list"
          role="listbox"
          aria-label={t('findPage')}
          onMouseDown={(event) => event.preventDefault()}
        >
          {suggestions.map(({ path, name, icon }, index) => (
            <li
              key={path}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === active}
              className={index === active ? 'bp6-menu-item bp6-selected' : 'bp6-menu-item'}
              onClick={() => go(path)}
            >
              {icon}
              {name}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
