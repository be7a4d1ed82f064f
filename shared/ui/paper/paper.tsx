import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Logo } from '../art/logo';
import './paper.css';

interface PaperProps {
  title: string;
  /** Short facts under the title. */
  facts: string[];
  colour?: string;
  /** Prints the title at the top of every page, for a pile of long papers that is handed out. */
  runningTitle?: boolean;
  children: ReactNode;
}

/** A document on A4, which starts on a page of its own. */
export function Paper({ title, facts, colour, runningTitle, children }: PaperProps): ReactElement {
  return (
    <article className="paper" aria-label={title} style={{ '--paper-colour': colour } as CSSProperties}>
      {runningTitle && (
        <div className="paper-running">
          <p>
            <bdi>{title}</bdi>
          </p>
        </div>
      )}
      <div className="paper-body">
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
      </div>
    </article>
  );
}
