import { Button } from '@blueprintjs/core';
import { FlashIcon, FullscreenIcon, HelpIcon, MinimizeIcon, MoonIcon } from '@blueprintjs/icons';
import { useSyncExternalStore, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { showFailure } from '../kit/toasts';
import { createState, useValue } from '../state/state';
import { appearance } from '../theme/appearance';

export const guideOpen = createState(false);

export const ToolButton = ({
  label,
  icon,
  onClick,
}: {
  label: string;
  icon: ReactElement;
  onClick: () => void;
}): ReactElement => <Button variant="minimal" icon={icon} aria-label={label} title={label} onClick={onClick} />;

export function GuideButton(): ReactElement {
  const { t } = useTranslation('shell');
  return <ToolButton label={t('guide')} icon={<HelpIcon size={18} />} onClick={() => guideOpen.set(true)} />;
}

export function SchemeButton(): ReactElement {
  const { t } = useTranslation('shell');
  const { theme, scheme } = useValue(appearance);
  const other = scheme === 'dark' ? 'light' : 'dark';
  return (
    <ToolButton
      label={t(`scheme.${other}`)}
      icon={other === 'dark' ? <MoonIcon size={18} /> : <FlashIcon size={18} />}
      onClick={() => appearance.set({ theme, scheme: other })}
    />
  );
}

function followFullScreen(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

/** Absent where the browser has no full screen, as on iPhones. */
export function FullScreenButton(): ReactElement | null {
  const { t } = useTranslation('shell');
  const full = useSyncExternalStore(followFullScreen, () => Boolean(document.fullscreenElement));
  if (!document.fullscreenEnabled) return null;
  const toggle = (): void =>
    void (full ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(showFailure);
  return (
    <ToolButton
      label={full ? t('exitFullScreen') : t('fullScreen')}
      icon={full ? <MinimizeIcon size={18} /> : <FullscreenIcon size={18} />}
      onClick={toggle}
    />
  );
}
