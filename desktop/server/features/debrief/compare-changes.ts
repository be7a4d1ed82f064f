import type { Change } from '@shared/domain/quarter-report';

/** From one outcome of a quarter to another. Both start from the same last quarter, so their parts subtract. */
export function compareChanges<Reason extends string>(first: Change<Reason>, second: Change<Reason>): Change<Reason> {
  const parts = { ...second.parts };
  for (const reason in parts) parts[reason] -= first.parts[reason];
  return { from: first.to, to: second.to, parts };
}
