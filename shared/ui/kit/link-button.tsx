import { AnchorButton, type AnchorButtonProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useLinkClickHandler } from 'react-router-dom';

/** A link inside the app that looks like a button. */
export function LinkButton({
  to,
  ...button
}: { to: string } & Omit<AnchorButtonProps, 'href' | 'onClick'>): ReactElement {
  const follow = useLinkClickHandler<HTMLElement>(to);
  return <AnchorButton role="link" {...button} href={to} onClick={follow} />;
}
