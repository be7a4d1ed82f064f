import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomCompany } from '@shared/api/schemas/room';
import type { PrintoutChoice } from './printout';

const groups = {
  teams: ({ players }: RoomCompany) => players.length > 0,
  deviceless: ({ players }: RoomCompany) => players.length > 0 && players.every(({ hasDevice }) => !hasDevice),
  all: () => true,
};
export type CompanyGroup = keyof typeof groups;

/** Offers each group, then each company. It starts on the first `preferred` group that has a member. */
export function useCompanySelection(
  companies: RoomCompany[],
  preferred: CompanyGroup[],
): { choice: PrintoutChoice; label: string; ids: number[] } | undefined {
  const { t } = useTranslation('paper');
  const [picked, onChange] = useState<string>();
  const selections = [
    ...Object.entries(groups).map(([value, belongs]) => ({
      value,
      label: t(`groups.${value}`),
      ids: companies.filter(belongs).map(({ id }) => id),
    })),
    ...companies.map(({ id, name }) => ({ value: String(id), label: name, ids: [id] })),
  ].filter(({ ids }) => ids.length > 0);
  const [chosen] = [picked, ...preferred, 'all'].flatMap((wanted) =>
    selections.filter(({ value }) => value === wanted),
  );
  const options = selections.map(({ value, label }) => ({ value, label }));
  return chosen && { choice: { value: chosen.value, options, onChange }, label: chosen.label, ids: chosen.ids };
}
