import { Drawer } from '@blueprintjs/core';
import { useRef, type ReactElement, type TouchEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { MenuSearch } from './menu-search';
import { SideMenu } from './side-menu';
import { distanceFromEdge, SWIPE_PIXELS } from './use-edge-swipe';

/** The side menu on a narrow screen. A swipe towards its edge closes it. */
export function MenuDrawer({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('shell');
  const startX = useRef(0);
  const xOf = (event: TouchEvent): number => distanceFromEdge(event.changedTouches[0] ?? { clientX: 0 });
  return (
    <Drawer isOpen position="left" className="menu-drawer" transitionDuration={0} onClose={onClose}>
      <div
        role="dialog"
        aria-modal
        aria-label={t('menu')}
        onTouchStart={(event) => (startX.current = xOf(event))}
        onTouchEnd={(event) => startX.current - xOf(event) > SWIPE_PIXELS && onClose()}
      >
        <SideMenu onNavigate={onClose}>
          <MenuSearch onNavigate={onClose} />
        </SideMenu>
      </div>
    </Drawer>
  );
}
