import { type ReactElement, useEffect } from 'react';
import { useConnection } from '../live/connection';
import { usePush } from '../live/pushes';
import { useValue } from '../state/state';
import { flushEveryOutbox, useOutbox } from './account-outbox';
import { SaveNotices } from './save-notices';
import { applySaved } from './workspace-cache';

/** On every page: takes in teammates' edits, and sends this device's own as soon as it can. */
export function DecisionSync(): ReactElement | null {
  const outbox = useOutbox();
  const connection = useConnection();
  const stalled = useValue(outbox.stalled);
  const refusals = useValue(outbox.refusals);
  const choices = useValue(outbox.choices);
  usePush('decisions-changed', applySaved);
  useEffect(flushEveryOutbox, [connection]);
  return stalled || refusals.length + choices.length > 0 ? <SaveNotices /> : null;
}
