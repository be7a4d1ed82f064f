import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '../theme/pillar-icon';

interface PageProps {
  title: ReactNode;
  subtitle?: ReactNode;
  icon?: ReactElement;
  tone?: Tone;
  /** The page's one primary button, after any quieter ones. */
  action?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, subtitle, icon, tone, action, narrow, children }: PageProps): ReactElement {
  return (
    <div className={narrow ? 'page narrow' : 'page'} data-tone={tone}>
      <div className="row spread">
        <div className="page-heading">
          {icon && <span className="icon-badge">{icon}</span>}
          <div className="grow">
            <h1>{title}</h1>
            {subtitle && <div className="muted">{subtitle}</div>}
          </div>
        </div>
        {action && <div className="row tight no-print page-actions">{action}</div>}
      </div>
      {children}
    </div>
  );
}
