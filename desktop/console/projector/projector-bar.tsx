import { Button } from '@blueprintjs/core';
import { CrossIcon, FullscreenIcon } from '@blueprintjs/icons';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { roomPath } from '../games/use-own-games';
import { isProjectorWindow } from './projector-window';
import { SlideButtons } from './slide-buttons';
import type { Slideshow } from './use-slideshow';

const lingerMs = 2500;

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

function usePointerMoved(): boolean {
  const [movedAt, setMovedAt] = useState<number | undefined>(0);
  useEffect(() => {
    const wake = ({ timeStamp }: Event): void => setMovedAt(Math.floor(timeStamp / 500));
    const sleep = setTimeout(() => setMovedAt(undefined), lingerMs);
    addEventListener('pointermove', wake);
    return () => {
      clearTimeout(sleep);
      removeEventListener('pointermove', wake);
    };
  }, [movedAt]);
  return movedAt !== undefined;
}

/** Shown while the pointer moves. Its keys are those that a presentation clicker sends. */
export function ProjectorBar({ gameId, slideshow }: { gameId: number; slideshow: Slideshow }): ReactElement {
  const { t, i18n } = useTranslation('projector');
  const navigate = useNavigate();
  const awake = usePointerMoved();

  function leave(): void {
    if (isProjectorWindow()) return window.close();
    if (document.fullscreenElement) toggleFullScreen();
    void navigate(roomPath(gameId));
  }

  useEffect(() => {
    const forward = (): void => slideshow.step(1);
    const back = (): void => slideshow.step(-1);
    const [left, right] = i18n.dir() === 'rtl' ? [forward, back] : [back, forward];
    const actions: Record<string, () => void> = {
      ArrowLeft: left,
      ArrowRight: right,
      PageUp: back,
      PageDown: forward,
      ' ': forward,
      b: slideshow.toggleBlank,
      '.': slideshow.toggleBlank,
      f: toggleFullScreen,
      Escape: leave,
    };
    function onKeyDown({ key, code, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (ctrlKey || metaKey || altKey || (key === ' ' && target instanceof HTMLButtonElement)) return;
      // An Arabic keyboard types no B or F, but has keys in their places.
      (actions[key] ?? actions[code.replace('Key', '').toLowerCase()])?.();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <nav
      className="projector-bar row tight"
      data-awake={awake}
      aria-label={t('title')}
      // A clicked button that kept the focus would hold the bar on screen, and take the clicker's Space.
      onMouseDown={(event) => event.preventDefault()}
    >
      <SlideButtons slideshow={slideshow} />
      <Button
        variant="minimal"
        icon={<FullscreenIcon />}
        aria-label={t('fullScreen')}
        aria-keyshortcuts="F"
        onClick={toggleFullScreen}
      />
      <Button
        variant="minimal"
        icon={<CrossIcon />}
        aria-label={t('common:close')}
        aria-keyshortcuts="Escape"
        onClick={leave}
      />
    </nav>
  );
}
