import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '../theme/pillar-icon';

interface CardProps {
  title?: ReactNode;
  subtitle?: ReactNode;
  icon?: ReactElement;
  tone?: Tone;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Card({ title, subtitle, icon, tone, action, className = '', children }: CardProps): ReactElement {
  return (
    <section className={`card stack ${className}`} data-tone={tone}>
      {title && (
        <div className="row spread">
          <div className="card-heading">
            {icon && <span className="icon-badge">{icon}</span>}
            <div className="grow">
              <h2>{title}</h2>
              {subtitle && <div className="muted small">{subtitle}</div>}
            </div>
          </div>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
