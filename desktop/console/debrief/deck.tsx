import { ChevronLeftIcon, ChevronRightIcon } from '@blueprintjs/icons';
import { Button } from '@blueprintjs/core';
import {
  createContext,
  Fragment,
  useState,
  useSyncExternalStore,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { usePrinting } from '@shared/ui/kit/use-printing';
import { useAddressValue } from '@shared/ui/routing/use-address-value';
import { useKeys } from './use-keys';

export interface DeckSlide {
  chapter: string;
  content: ReactElement;
}

/** For a slide that prints otherwise than it shows. It is mounted after printing has begun, too late to see it begin. */
export const OnPaper = createContext(false);

/** Slides are laid out once at this size and scaled to the window, so they look the same on any projector. */
const stage = { width: 960, height: 540 };
const fittingScale = (): number => Math.min(innerWidth / stage.width, innerHeight / stage.height);

function followSize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

/** The slide's number is kept in the address, so that a reload or the projector's window opens on it. */
export function Deck({ slides, tools }: { slides: DeckSlide[]; tools: ReactNode }): ReactElement {
  const { t, i18n } = useTranslation('debrief');
  const scale = useSyncExternalStore(followSize, fittingScale);
  const [slide, setSlide] = useAddressValue('slide');
  const [wanted, setWanted] = useState(Math.trunc(Number(slide) || 1) - 1);
  const within = (index: number): number => Math.max(0, Math.min(slides.length - 1, index));
  const index = within(wanted);

  function show(next: number): void {
    setWanted(within(next));
    setSlide(String(within(next) + 1));
  }
  const forward = (): void => show(index + 1);
  const back = (): void => show(index - 1);
  const rightToLeft = i18n.dir() === 'rtl';
  useKeys({
    ArrowRight: rightToLeft ? back : forward,
    ArrowLeft: rightToLeft ? forward : back,
    // What a presenter's remote sends.
    PageDown: forward,
    PageUp: back,
    ' ': forward,
    Home: () => show(0),
    End: () => show(slides.length),
  });

  if (usePrinting()) {
    return (
      <OnPaper value>
        {slides.map(({ content }, page) => (
          <div key={page} className="deck-page">
            {content}
          </div>
        ))}
      </OnPaper>
    );
  }
  return (
    <div
      className="deck"
      style={{ ...stage, '--scale': scale } as CSSProperties}
      // A clicked button or chart would take the focus, and with it Space or the arrows.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div className="deck-slide" aria-live="polite">
        <Fragment key={index}>{slides[index]?.content}</Fragment>
      </div>
      <nav className="deck-bar" aria-label={t('slides')}>
        <Button
          variant="minimal"
          icon={<ChevronLeftIcon className="flip-rtl" />}
          aria-label={t('common:back')}
          onClick={back}
        />
        <span dir="ltr">{`${index + 1}/${slides.length}`}</span>
        <Button
          variant="minimal"
          icon={<ChevronRightIcon className="flip-rtl" />}
          aria-label={t('common:next')}
          onClick={forward}
        />
        <div className="deck-chapters">
          {[...new Set(slides.map(({ chapter }) => chapter))].map((chapter) => (
            <button
              key={chapter}
              type="button"
              aria-current={chapter === slides[index]?.chapter}
              onClick={() => show(slides.findIndex((slide) => slide.chapter === chapter))}
            >
              {chapter}
            </button>
          ))}
        </div>
        {tools}
      </nav>
    </div>
  );
}
