import type { ResultRecord } from '@shared/api/schemas/result';
import { createState, useValue } from '@shared/ui/state/state';
import { createStoredState } from '@shared/ui/state/stored-state';
import { useUser } from '@shared/ui/session/sessions';

/** The result that came with the push, shown while the rest of the report is fetched. */
export const pushedResult = createState<{ result: ResultRecord; previousRank: number } | undefined>(undefined);

/** The last result whose report each account on this device has opened, by company. */
const lastRead = createStoredState<Record<string, number | undefined>>('reportsRead', {});

export function useReportRead(result: ResultRecord | null | undefined): { isUnread: boolean; markRead: () => void } {
  const key = `${useUser().id}:${result?.companyId}`;
  const isUnread = useValue(lastRead)[key] !== result?.id;
  return { isUnread, markRead: () => lastRead.set({ ...lastRead.get(), [key]: result?.id }) };
}
