import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Logo } from '../art/logo';
import './paper.css';

interface PaperProps {
  title: string;
  /** Short facts under the title. */
  facts: string[];
  colour?: string;
  children: ReactNode;
}

/** A document on A4, which starts on a page of its own. */
export function Paper({ title, facts, colour, children }: PaperProps): ReactElement {
  return (
    <article className="paper" aria-label={title} style={{ '--paper-colour': colour } as CSSProperties}>
      <header className="paper-head row nowrap">
        <div className="grow">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          <p className="muted">
            {facts.filter(Boolean).map((fact, index) => (
              <span key={index}>
                {index > 0 && ' · '}
                <bdi>{fact}</bdi>
              </span>
            ))}
          </p>
        </div>
        <Logo size={30} />
      </header>
      {children}
    </article>
  );
}
