import { useState, type ReactNode } from 'react';
import type { SignInCode } from '@shared/api/endpoints/sign-in-codes';
import { isStaff, type RoleName } from '@shared/domain/roles';
import { useAction } from '@shared/ui/data/use-action';
import { WhenLoaded } from '@shared/ui/kit/when-loaded';
import { CodeDialog } from '../sign-in-code/code-dialog';

interface Handover {
  handOver: (userId: number, role: RoleName) => Promise<void>;
  dialog: ReactNode;
}

export function useCodeHandover(onIssued?: (userId: number) => unknown): Handover {
  const [shown, setShown] = useState<{ issued: SignInCode; forStaff: boolean }>();
  const issue = useAction('POST /v1/users/:userId/sign_in_code', { refresh: false });

  async function handOver(userId: number, role: RoleName): Promise<void> {
    const issued = await issue.run({ userId });
    if (!issued) return;
    setShown({ issued, forStaff: isStaff(role) });
    onIssued?.(userId);
  }

  return {
    handOver,
    dialog: <WhenLoaded>{shown && <CodeDialog {...shown} onClose={() => setShown(undefined)} />}</WhenLoaded>,
  };
}
