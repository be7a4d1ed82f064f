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

/** Reads one paper's data for each company that the coach picks, a call at a time so that the class's saves go between. */
export function useCompanyPapers<Data>(
  { game, companies }: Room,
  kind: string,
  preferred: string[],
  read: (companyId: number) => Promise<Data>,
): CompanyPapers<Data> {
  const { t } = useTranslation('paper');
  const filled = Object.keys(groups).filter((group) => companies.some((company) => groups[group]?.(company)));
  const [value, onChange] = useState(preferred.find((group) => filled.includes(group)) ?? 'all');
  const options = [
    ...filled.map((group) => ({ value: group, label: t(`groups.${group}`) })),
    ...companies.map(({ id, name }) => ({ value: String(id), label: name })),
  ];
  const ids = companies.filter(groups[value] ?? (({ id }) => String(id) === value)).map(({ id }) => id);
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
  const label = options.find((option) => option.value === value)?.label ?? '';
  return { choice: { value, options, onChange }, label, papers };
}
