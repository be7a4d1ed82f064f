import { Button, type ButtonProps } from '@blueprintjs/core';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { WhenLoaded } from './when-loaded';
import './dropdown.css';

interface DropdownProps {
  label: string;
  button: ButtonProps;
  className?: string;
  onClose?: () => void;
  children: (close: () => void) => ReactNode;
}

/** A panel under a header button. It needs no positioning library, which a phone would have to download. */
export function Dropdown({ label, button, className = '', onClose, children }: DropdownProps): ReactElement {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  function close(): void {
    setOpen(false);
    onClose?.();
  }

  function closeAndRefocus(): void {
    close();
    opener.current?.focus();
  }

  useEffect(() => {
    if (!open) return;
    const closeIfOutside = ({ target }: Event): void => {
      if (!root.current?.contains(target as Node)) close();
    };
    const events = ['pointerdown', 'focusin'];
    events.forEach((event) => document.addEventListener(event, closeIfOutside));
    return () => events.forEach((event) => document.removeEventListener(event, closeIfOutside));
  });

  function onKeyDown({ key }: KeyboardEvent): void {
    if (open && key === 'Escape') closeAndRefocus();
  }

  return (
    <div ref={root} className="dropdown" onKeyDown={onKeyDown}>
      <Button
        variant="minimal"
        {...button}
        ref={opener}
        active={open}
        aria-label={label}
        title={label}
        aria-expanded={open}
        onClick={() => (open ? close() : setOpen(true))}
      />
      {open && (
        <div className={`dropdown-panel ${className}`} role="group" aria-label={label}>
          <WhenLoaded>{children(closeAndRefocus)}</WhenLoaded>
        </div>
      )}
    </div>
  );
}
