import { Button, Dialog } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { useEffect, useId, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Loading } from './loading';
import { WhenLoaded } from './when-loaded';

interface ModalProps {
  title: ReactNode;
  /** Without it, the dialog blocks until it is unmounted. */
  onClose?: () => void;
  isOpen?: boolean;
  size?: 'normal' | 'wide' | 'full';
  /** Off by default, since a stray tap would lose what was typed. */
  closeOnOutsideClick?: boolean;
  footer?: ReactNode;
  children?: ReactNode;
}

/**
 * The dialog hears only keys typed inside it. The focus stays on the page for a moment after it opens, and goes back
 * there from a button that is disabled or removed.
 */
function useEscapeFromPage(titleId: string, onClose: (() => void) | undefined): void {
  useEffect(() => {
    function onKeyDown({ key, target }: KeyboardEvent): void {
      if (key !== 'Escape' || (target as Element).closest('.bp6-portal')) return;
      const topmost = [...document.querySelectorAll('.bp6-dialog')].pop();
      // Left to the next turn, or the dialog underneath would find itself on top and close too.
      if (topmost?.contains(document.getElementById(titleId)) && onClose) setTimeout(onClose);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [titleId, onClose]);
}

export function Modal({
  title,
  onClose,
  isOpen = true,
  size = 'normal',
  closeOnOutsideClick = false,
  footer,
  children,
}: ModalProps): ReactElement | null {
  const { t } = useTranslation('common');
  const titleId = useId();
  useEscapeFromPage(titleId, onClose);
  if (!isOpen) return null;
  return (
    <Dialog
      isOpen
      className={`modal-${size}`}
      portalClassName={`modal-${size}-portal`}
      aria-labelledby={titleId}
      onClose={onClose}
      canOutsideClickClose={closeOnOutsideClick}
      transitionDuration={0}
    >
      <div className="bp6-dialog-header">
        <h2 id={titleId} className="bp6-heading">
          {title}
        </h2>
        {onClose && (
          <Button variant="minimal" icon={<CrossIcon size={20} />} aria-label={t('close')} onClick={onClose} />
        )}
      </div>
      <div className="bp6-dialog-body stack">
        <WhenLoaded fallback={<Loading />}>{children}</WhenLoaded>
      </div>
      {footer && (
        <div className="bp6-dialog-footer">
          <div className="bp6-dialog-footer-actions">{footer}</div>
        </div>
      )}
    </Dialog>
  );
}
