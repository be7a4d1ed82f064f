import { Button } from '@blueprintjs/core';
import { HistoryIcon } from '@blueprintjs/icons';
import { Fragment, useState, type ReactElement } from 'react';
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

const firstLimit = 500;
const namesInSight = 4;

/** A class list names a whole class, which would otherwise fill the page. */
function Names({ names }: { names: string[] }): ReactElement {
  const { t } = useTranslation('staff-log');
  const listed = (some: string[]): ReactElement[] =>
    some.map((name, index) => (
      <Fragment key={index}>
        {index > 0 && ' · '}
        <bdi>{name}</bdi>
      </Fragment>
    ));
  const others = names.slice(namesInSight);
  return (
    <>
      {listed(names.slice(0, namesInSight))}
      {others.length > 0 && (
        <details>
          <summary className="muted small">{t('more', { number: others.length })}</summary>
          {listed(others)}
        </details>
      )}
    </>
  );
}

function ActionTable({ actions }: { actions: StaffAction[] }): ReactElement {
  const { t } = useTranslation(['staff-log', 'office']);
  const format = useFormat();
  const nameOf = ({ id, name }: StaffAction['actor']): string => name ?? t('removed', { id });
  const deedsOf = ({ deeds }: StaffAction): string => deeds.map((deed) => t(`deeds.${deed}`)).join(' · ');
  const gameOf = ({ game, label }: StaffAction): string => (game ? (label ?? nameOf(game)) : '');
  const subjectsOf = ({ record, people, companies, quarter, backupDate }: StaffAction): string[] =>
    [
      record,
      ...people.map(nameOf),
      ...companies.map(nameOf),
      quarter && t('quarter', { quarter }),
      backupDate && format.dateTime(backupDate),
    ].flatMap((subject) => subject || []);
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
        { id: 'deeds', header: t('action'), value: deedsOf },
        {
          id: 'subjects',
          header: t('subject'),
          value: (action) => subjectsOf(action).join(' '),
          cell: (action) => <Names names={subjectsOf(action)} />,
        },
        { id: 'game', header: t('game'), value: gameOf, cell: (action) => <bdi>{gameOf(action)}</bdi> },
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
