import { Checkbox, Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListPreview } from '@shared/api/schemas/class-list';
import { DataTable } from '@shared/ui/kit/data-table';
import type { Column } from '@shared/ui/kit/table-rows';

type Person = ListPreview['people'][number];

/** Several fields to a cell, so that the account, which may need the coach's answer, stays in view. */
function Lines({ main, detail }: { main: string | null; detail: (string | null)[] }): ReactElement {
  return (
    <div className="list-cell">
      <bdi>{main}</bdi>
      {detail.map(
        (text, line) =>
          text && (
            <p key={line} className="muted small">
              <bdi>{text}</bdi>
            </p>
          ),
      )}
    </div>
  );
}

interface PeopleTableProps {
  people: Person[];
  /** Those who only share a name with an existing player. */
  separateRows: number[];
  onSeparate: (rows: number[]) => void;
}

export function PeopleTable({ people, separateRows, onSeparate }: PeopleTableProps): ReactElement {
  const { t } = useTranslation('class-lists');

  function accountOf({ account, row }: Person): ReactElement {
    if (!account) {
      return (
        <Tag minimal data-tone="good">
          {t('newAccount')}
        </Tag>
      );
    }
    if (account.by !== 'name') return <bdi>{account.username}</bdi>;
    const isSame = !separateRows.includes(row);
    const toggle = (): void =>
      onSeparate(isSame ? [...separateRows, row] : separateRows.filter((other) => other !== row));
    return <Checkbox label={t('sameAs', account)} checked={isSame} onChange={toggle} />;
  }

  const groupings = (['team', 'section'] as const).filter((field) => people.some((person) => person[field]));
  const grouping: Column<Person> = {
    id: 'grouping',
    header: groupings.map((field) => t(`fields.${field}`)).join(' · '),
    value: ({ team, section }) => `${section ?? ''} ${team ?? ''}`,
    cell: ({ team, section }) => <Lines main={team} detail={[section]} />,
  };
  const columns: Column<Person>[] = [
    {
      id: 'name',
      header: t('common:name'),
      value: ({ displayName }) => displayName,
      cell: ({ displayName, email, studentId }) => <Lines main={displayName} detail={[email, studentId]} />,
    },
    ...(groupings.length > 0 ? [grouping] : []),
    { id: 'account', header: t('account'), value: ({ account }) => account?.username ?? '', cell: accountOf },
  ];
  return (
    <DataTable
      label={t('people', { number: people.length })}
      rows={people}
      rowKey={({ row }) => row}
      columns={columns}
      empty={<p className="muted">{t('nobodyYet')}</p>}
    />
  );
}
