import type { Author, Workspace } from '@shared/api/schemas/decision';
import { editedFields, type FieldEdits, withAuthor, withEdits } from '@shared/domain/decision-edits';
import type { Decisions } from '@shared/domain/decision-fields';
import { fetchAgain, queryClient } from '../data/query-client';
import { queryKeyOf } from '../data/use-api';

export const workspaceRoute = 'GET /v1/companies/:companyId/workspace';

const keyOf = (companyId: number): unknown[] => queryKeyOf(workspaceRoute, { companyId });

export const cachedWorkspace = (companyId: number): Workspace | undefined => queryClient.getQueryData(keyOf(companyId));

export function refetchWorkspace(companyId: number): void {
  fetchAgain({ queryKey: keyOf(companyId) });
}

/** What would play, once these edits are saved. */
export const valuesWith = ({ repeated, values }: Workspace, edits: FieldEdits | undefined): Decisions => ({
  ...repeated,
  ...withEdits(values, edits),
});

/** The fields typed this quarter, once these edits are saved. */
export function typedWith({ values, authors }: Workspace, edits: FieldEdits | undefined): Partial<Decisions> {
  const typed = editedFields(values).filter((field) => field in authors);
  return withEdits(Object.fromEntries(typed.map((field) => [field, values[field]])), edits);
}

interface SavedChange {
  companyId: number;
  roundId: number;
  values: FieldEdits;
  ready: boolean;
  by: Author;
}

/** Applies a change that the server has committed, whether it told of it in an answer or in a push. */
export function applySaved({ companyId, roundId, values, ready, by }: SavedChange): void {
  const workspace = cachedWorkspace(companyId);
  // An answer already on its way may have been read before this change.
  if (queryClient.isFetching({ queryKey: keyOf(companyId) })) refetchWorkspace(companyId);
  if (workspace?.round.id !== roundId) return;
  queryClient.setQueryData<Workspace>(keyOf(companyId), {
    ...workspace,
    ready,
    values: valuesWith(workspace, values),
    authors: withAuthor(workspace.authors, values, by),
  });
}
