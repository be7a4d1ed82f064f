import { CrossIcon, OfflineIcon, TickIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { FieldId } from '@shared/domain/decision-fields';
import { useLiveDeciding } from './deciding';

const looks = {
  sending: { tone: undefined, icon: null },
  unsent: { tone: 'warn', icon: <OfflineIcon size={12} /> },
  refused: { tone: 'bad', icon: <CrossIcon size={12} /> },
  saved: { tone: 'good', icon: <TickIcon size={12} /> },
  by: { tone: 'profit', icon: null },
};

/** Whether this device's edit reached the host, or who else made the last one. */
export function SaveStatus({ field }: { field: FieldId }): ReactElement {
  const { t } = useTranslation('decisions');
  const { workspace, saveStateOf } = useLiveDeciding();
  const state = saveStateOf(field);
  const name = `\u2068${workspace.authors[field]?.displayName}\u2069`;
  return (
    <span className="decision-status truncate" role="status" data-save={state} data-tone={state && looks[state].tone}>
      {state && looks[state].icon} {state && t(`save.${state}`, { name })}
    </span>
  );
}
