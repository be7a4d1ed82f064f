import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '../theme/pillar-icon';
import './reports.css';

/** One entry in a list of news or advice. */
export function Bulletin(props: { tone: Tone; icon: ReactElement; children: ReactNode }): ReactElement {
  return (
    <li className="report-bulletin">
      <span className="icon-badge" data-tone={props.tone}>
        {props.icon}
      </span>
      <div className="grow">{props.children}</div>
    </li>
  );
}
