import { Button, Tag } from '@blueprintjs/core';
import { HistoryIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffAction } from '@shared/api/schemas/settings';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { DataTable } from '@shared/ui/kit/data-table';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { Loaded } from '@shared/ui/kit/loaded';
import { Page } from '@shared/ui/kit/page';
import { useFormat } from '@shared/ui/numbers/use-format';
import '../catalogue/record-table.css';
import { wordingOf } from './action-wording';

const firstLimit = 500;
const intents: Record<string, 'success' | 'danger'> = { created: 'success', deleted: 'danger' };

function ActionTable({ actions }: { actions: StaffAction[] }): ReactElement {
  const { t } = useTranslation(['staff-log', 'office']);
  const format = useFormat();
  const nameOf = ({ id, name }: StaffAction['actor']): string => name ?? t('removed', { id });
  const verbOf = (action: StaffAction): string => t(`verbs.${wordingOf(action).verb}`);
  const concernedBy = ({ label, game, user }: StaffAction): string =>
    [label ?? (game && nameOf(game)), user && nameOf(user)].filter(Boolean).join(' · ');
  const verbCell = (action: StaffAction): ReactElement => (
    <Tag minimal round intent={intents[wordingOf(action).verb]} htmlTitle={action.route}>
      {verbOf(action)}
    </Tag>
  );
  return (
    <DataTable
      label={t('office:staffLog')}
      rows={actions}
      rowKey={({ id }) => id}
      searchable
      pageSize={25}
      empty={<EmptyState title={t('office:empty')} />}
      columns={[
        { id: 'date', header: t('common:date'), cell: ({ date }) => format.dateTime(date) },
        { id: 'by', header: t('by'), value: ({ actor }) => nameOf(actor) },
        { id: 'verb', header: t('action'), value: verbOf, cell: verbCell },
        { id: 'topic', header: t('topic'), value: (action) => t(`topics.${wordingOf(action).topic}`) },
        {
          id: 'name',
          header: t('common:name'),
          value: concernedBy,
          cell: (action) => <bdi>{concernedBy(action)}</bdi>,
        },
      ]}
    />
  );
}

export function StaffLogPage(): ReactElement {
  const { t } = useTranslation(['staff-log', 'office']);
  const [limit, setLimit] = useState(firstLimit);
  const log = useApi('GET /v1/staff_actions', { query: { limit } }, { keepPrevious: true });
  return (
    <Page title={t('office:staffLog')} subtitle={t('help')} icon={<HistoryIcon />}>
      <Card className="record-table">
        <Loaded query={log}>{(actions) => <ActionTable actions={actions} />}</Loaded>
        {log.data?.length === limit && <Button text={t('older')} onClick={() => setLimit(limit * 4)} />}
      </Card>
    </Page>
  );
}
