import type { ReactElement, ReactNode } from 'react';
import { TownPicture } from '../art/town-picture';

interface EmptyStateProps {
  title: ReactNode;
  /** How to fill it. */
  description?: ReactNode;
  /** Replaces the picture. */
  icon?: ReactElement;
  action?: ReactNode;
}

export function EmptyState({ title, description, icon, action }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      {icon ? <span className="icon-badge">{icon}</span> : <TownPicture />}
      <h2>{title}</h2>
      {description && <p className="muted">{description}</p>}
      {action && <div className="row">{action}</div>}
    </div>
  );
}
