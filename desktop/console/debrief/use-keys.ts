import { useEffect } from 'react';

/** Page-wide shortcuts by `KeyboardEvent.key`. They give way to dialogs, fields, charts and the browser's own. */
export function useKeys(actions: Record<string, () => void>): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const target = event.target as Element;
      const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
      if (taken || document.querySelector('[role=dialog]') || target.closest('input, select')) return;
      if (event.key === ' ' && target.closest('button, a')) return;
      // An Arabic keyboard has no Latin letters, so there the key's place counts.
      const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '');
      const action = actions[event.key] ?? actions[letter.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}
