import { Checkbox, Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListPreview } from '@shared/api/schemas/class-list';
import { DataTable } from '@shared/ui/kit/data-table';
import type { Column } from '@shared/ui/kit/table-rows';

type Person = ListPreview['people'][number];

const details = ['email', 'team', 'section', 'studentId'] as const;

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

  const columns: Column<Person>[] = [
    { id: 'name', header: t('common:name'), value: ({ displayName }) => displayName },
    ...details
      .filter((field) => people.some((person) => person[field]))
      .map((field) => ({ id: field, header: t(`fields.${field}`), value: (person: Person) => person[field] ?? '' })),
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
