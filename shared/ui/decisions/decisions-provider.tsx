import { type ReactElement, type ReactNode, useCallback, useDeferredValue, useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Topic } from '@shared/api/pushes';
import type { Workspace } from '@shared/api/schemas/decision';
import type { FieldEdits } from '@shared/domain/decision-edits';
import type { FieldId } from '@shared/domain/decision-fields';
import { isStaff } from '@shared/domain/roles';
import { forecastQuarter } from '@engine/forecast';
import { useApi } from '../data/use-api';
import { Loaded } from '../kit/loaded';
import { dismissToast } from '../kit/toasts';
import { CurrencyContext } from '../numbers/use-format';
import { useUser } from '../session/sessions';
import { useValue } from '../state/state';
import { useOutbox } from './account-outbox';
import { type Deciding, DeferredContext, LiveContext, type OpenSheet, type SaveState, SheetContext } from './deciding';
import { isSameSheet } from './outbox';
import { useDrafts } from './use-drafts';
import { cachedWorkspace, typedWith, valuesWith, workspaceRoute } from './workspace-cache';

// Fetched together and at once, so that every step can be shown after the Wi-Fi drops.
const subjects = ['decisions', 'steps', 'fields', 'metrics', 'numbers', 'reasons', 'accounts'];

/** Gives the forms inside it one company's current quarter. They start afresh when the next one opens. */
export function DecisionsProvider({ companyId, children }: { companyId: number; children: ReactNode }): ReactElement {
  // A team is told of each edit, which keeps this fresh from one screen to the next. Staff only hear that the room changed.
  const refreshOn: Topic[] = isStaff(useUser().role.name) ? ['game', 'results', 'room'] : ['game', 'results'];
  const query = useApi(workspaceRoute, { companyId }, { refreshOn, staleTime: 5000 });
  useTranslation(subjects);
  return (
    <Loaded query={query}>
      {(workspace) => (
        <OpenQuarter key={`${companyId}:${workspace.round.id}`} workspace={workspace}>
          {children}
        </OpenQuarter>
      )}
    </Loaded>
  );
}

function OpenQuarter({ workspace, children }: { workspace: Workspace; children: ReactNode }): ReactElement {
  const { state, context, company, round } = workspace;
  const userId = useUser().id;
  const outbox = useOutbox();
  const stalled = useValue(outbox.stalled);
  const sheet = useMemo(
    () => ({ companyId: company.id, roundId: round.id, quarter: round.roundNb }),
    [company.id, round.id, round.roundNb],
  );
  const unsent = useValue(outbox.unsent).find((edits) => isSameSheet(edits, sheet))?.values;
  const refused = useValue(outbox.refusals).filter((refusal) => isSameSheet(refusal, sheet));

  const known = useCallback(() => {
    const latest = cachedWorkspace(sheet.companyId);
    return latest ? typedWith(latest, outbox.unsent.get().find((edits) => isSameSheet(edits, sheet))?.values) : {};
  }, [outbox, sheet]);
  const save = useCallback(
    (values: FieldEdits) => {
      // A field's "was not saved" is then out of date.
      Object.keys(values).forEach(dismissToast);
      outbox.add({ ...sheet, values });
    },
    [outbox, sheet],
  );
  const { draft, edit, takeBack, release } = useDrafts(known, save);
  const editable = round.etat === 1 && !workspace.locked;
  // A disabled field is never left: its draft goes now, and the refusal tells the player.
  useEffect(() => {
    if (!editable) release();
  }, [editable, release]);
  const { values, typed } = useMemo(() => {
    const edits = { ...unsent, ...(draft && { [draft.field]: draft.value }) };
    return { values: valuesWith(workspace, edits), typed: typedWith(workspace, edits) };
  }, [workspace, unsent, draft]);
  const forecast = useMemo(() => forecastQuarter(state, values, context), [state, values, context]);

  function saveStateOf(field: FieldId): SaveState | undefined {
    if (field === draft?.field) return draft.held ? 'held' : 'draft';
    if (unsent && field in unsent) return stalled ? 'unsent' : 'sending';
    if (refused.some((refusal) => field in refusal.values)) return 'refused';
    const author = workspace.authors[field];
    return author && (author.id === userId ? 'saved' : 'by');
  }

  const ready = workspace.ready && !unsent;
  const openSheet = useMemo(
    (): OpenSheet => ({
      workspace,
      editable,
      ready,
      edit,
      takeBack,
      release,
      async saveAll() {
        release();
        return (await outbox.flush()) === 'sent';
      },
    }),
    [workspace, editable, ready, edit, takeBack, release, outbox],
  );
  const deciding: Deciding = {
    ...openSheet,
    values,
    isTyped: (field) => field in typed,
    forecast,
    forecastWith: (changes) => forecastQuarter(state, { ...values, ...changes }, context),
    saveStateOf,
  };
  const deferred = useDeferredValue(deciding);

  return (
    <CurrencyContext value={workspace.game.devise}>
      <SheetContext value={openSheet}>
        <LiveContext value={deciding}>
          <DeferredContext value={deferred}>{children}</DeferredContext>
        </LiveContext>
      </SheetContext>
    </CurrencyContext>
  );
}
