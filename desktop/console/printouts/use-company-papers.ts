import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Room, RoomCompany } from '@shared/api/schemas/room';
import type { PrintoutChoice } from './printout';

interface CompanyPapers<Data> {
  choice: PrintoutChoice;
  /** Of the chosen company or group. */
  label: string;
  papers: UseQueryResult<Data[]>;
}

const groups: Record<string, (company: RoomCompany) => boolean> = {
  teams: ({ players }) => players.length > 0,
  deviceless: ({ players }) => players.length > 0 && players.every(({ hasDevice }) => !hasDevice),
  all: () => true,
};

interface Selection {
  value: string;
  label: string;
  ids: number[];
  group?: string;
}

// Hundreds of reports at once keep the window busy for many seconds.
const perBatch = 40;

/** A large group comes in batches first, and then whole. */
function selectionsOf(group: string, label: string, members: RoomCompany[]): Selection[] {
  const ids = members.map(({ id }) => id);
  const batches = Array.from({ length: ids.length > perBatch ? Math.ceil(ids.length / perBatch) : 0 }, (_, index) => {
    const first = index * perBatch;
    const batch = ids.slice(first, first + perBatch);
    return { group, value: `${group}-${index}`, label: `${label} (${first + 1}–${first + batch.length})`, ids: batch };
  });
  return ids.length > 0 ? [...batches, { group, value: group, label, ids }] : [];
}

/** Reads one paper's data for each company that the coach picks, a call at a time so that the class's saves go between. */
export function useCompanyPapers<Data>(
  { game, companies }: Room,
  kind: string,
  preferred: string[],
  read: (companyId: number) => Promise<Data>,
): CompanyPapers<Data> {
  const { t } = useTranslation('paper');
  const selections: Selection[] = [
    ...Object.entries(groups).flatMap(([group, belongs]) =>
      selectionsOf(group, t(`groups.${group}`), companies.filter(belongs)),
    ),
    ...companies.map(({ id, name }) => ({ value: String(id), label: name, ids: [id] })),
  ];
  const [picked, onChange] = useState<string>();
  const [chosen] = [picked, ...preferred, 'all'].flatMap((wanted) =>
    selections.filter(({ value, group }) => wanted && (value === wanted || (wanted !== picked && group === wanted))),
  );
  const { value = '', label = '', ids = [] } = chosen ?? {};
  const options = selections.map((selection) => ({ value: selection.value, label: selection.label }));
  const papers = useQuery({
    queryKey: ['papers', kind, ids],
    async queryFn({ signal }) {
      const all: Data[] = [];
      for (const id of ids) if (!signal.aborted) all.push(await read(id));
      return all;
    },
    meta: { refreshOn: ['results'], gameId: game.id },
    // Paper must never be printed from an earlier visit's figures.
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  return { choice: { value, options, onChange }, label, papers };
}
