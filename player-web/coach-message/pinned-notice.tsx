import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '@shared/ui/theme/pillar-icon';
import './pinned-notice.css';

interface PinnedNoticeProps {
  tone: Tone;
  icon: ReactElement;
  text: ReactNode;
  action: ReactNode;
}

export function PinnedNotice({ tone, icon, text, action }: PinnedNoticeProps): ReactElement {
  return (
    <div className="error-banner pinned-notice no-print" data-tone={tone} role="status">
      {icon}
      <p className="grow">{text}</p>
      {action}
    </div>
  );
}
