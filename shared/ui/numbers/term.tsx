import { type ReactElement, useState } from 'react';
import './figures.css';

/** A word with its explanation a tap away. */
export function Term({ label, help }: { label: string; help: string }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <span className="term">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      {open && <span className="term-help">{help}</span>}
    </span>
  );
}
