import type { ReactElement, ReactNode } from 'react';

interface SlideProps {
  title: string;
  /** At the end of the title's line: a note, or the slide's own controls. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Slide({ title, aside, children }: SlideProps): ReactElement {
  return (
    <section className="slide">
      <header>
        <h1>{title}</h1>
        {aside && <div className="slide-aside">{aside}</div>}
      </header>
      {children}
    </section>
  );
}
