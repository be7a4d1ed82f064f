import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useConfirm } from '@shared/ui/kit/confirm';

export function RemoveButton({ question, onRemove }: { question: string; onRemove: () => unknown }): ReactElement {
  const { t } = useTranslation('common');
  const confirm = useConfirm();

  async function ask(): Promise<void> {
    if (await confirm({ title: question, confirmText: t('remove'), danger: true })) onRemove();
  }

  return <Button variant="minimal" intent="danger" text={t('remove')} onClick={() => void ask()} />;
}
