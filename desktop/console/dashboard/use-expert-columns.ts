import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { expertColumnIds, type ExpertColumnId } from '@shared/api/schemas/dashboard';
import type { Company } from '@shared/api/schemas/game';
import type { ResultRecord } from '@shared/api/schemas/result';
import { isMetricId, metrics } from '@shared/domain/metrics';
import { exported } from '@shared/i18n/csv';
import { useFormat } from '@shared/ui/numbers/use-format';
import { useExplanation } from '@shared/ui/rules/use-explanation';

export interface ExpertColumn {
  id: ExpertColumnId;
  /** With its unit, so that the cells hold bare numbers. */
  header: string;
  definition?: string;
  numeric: boolean;
  value: (row: ResultRecord) => string | number | null;
  cell: (row: ResultRecord) => string;
}

const headings = { quarter: 'common:quarter', companyName: 'common:company', username: 'common:roleNames.ROLE_USER' };

export function useExpertColumns(companies: Company[]): ExpertColumn[] {
  const { t } = useTranslation('metrics');
  const format = useFormat();
  const explain = useExplanation();
  return useMemo(() => {
    // A record names a team's first player only.
    const teams = new Map(companies.map(({ id, players }) => [id, players.map(({ username }) => username).join(', ')]));
    return expertColumnIds.map((id) => {
      const value = (row: ResultRecord) => (id === 'username' ? teams.get(row.companyId) || null : row[id]);
      if (!isMetricId(id)) {
        return {
          id,
          value,
          header: t(headings[id]),
          numeric: id === 'quarter',
          cell: (row) => String(value(row) ?? ''),
        };
      }
      const { unit } = metrics[id];
      const write = (figure: number): string =>
        unit === 'money' ? format.amount(figure) : format.number(figure, Math.abs(figure) < 1000 ? 2 : 0);
      return {
        id,
        value: (row) => exported(row[id], unit, format.decimals),
        header: format.labelWithUnit(t(`${id}.label`), unit),
        definition: explain(`metrics:${id}.definition`),
        numeric: true,
        cell: ({ [id]: figure }) => (figure === null ? '' : write(figure)),
      };
    });
  }, [t, format, explain, companies]);
}
