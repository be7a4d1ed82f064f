import { WarningSignIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListProblem } from '@shared/api/schemas/class-list';
import { Card } from '@shared/ui/kit/card';
import { DataTable } from '@shared/ui/kit/data-table';

interface ProblemsCardProps {
  heading: 'remarks' | 'skipped';
  problems: ListProblem[];
}

export function ProblemsCard({ heading, problems }: ProblemsCardProps): ReactElement | null {
  const { t } = useTranslation('class-lists');
  if (problems.length === 0) return null;
  const title = t(heading, { number: problems.length });
  return (
    <Card title={title} tone="warn" icon={<WarningSignIcon />}>
      <DataTable
        label={title}
        rows={problems}
        rowKey={({ row, reason }) => `${row} ${reason}`}
        columns={[
          { id: 'row', header: t('row'), value: ({ row }) => row },
          { id: 'reason', header: t('reason'), value: ({ reason }) => t(`reasons.${reason}`) },
          { id: 'text', header: t('content'), cell: ({ text }) => <bdi className="muted small">{text}</bdi> },
        ]}
      />
    </Card>
  );
}
