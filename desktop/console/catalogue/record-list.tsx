import { Button } from '@blueprintjs/core';
import { EditIcon, PlusIcon, TrashIcon } from '@blueprintjs/icons';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '@shared/ui/kit/card';
import { useConfirm, type Question } from '@shared/ui/kit/confirm';
import { DataTable } from '@shared/ui/kit/data-table';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { Loaded } from '@shared/ui/kit/loaded';
import { Modal } from '@shared/ui/kit/modal';
import { Page } from '@shared/ui/kit/page';
import type { Column } from '@shared/ui/kit/table-rows';
import { actionsColumn } from './actions-column';
import './catalogue.css';
import { RowButton } from './row-button';

export interface EditorProps<Row> {
  /** Undefined for a new one. */
  record?: Row;
  onClose: () => void;
}

interface RecordListProps<Row> {
  /** Its texts are `office:<kind>.title`, `.help`, `.add` and `.deletion`. */
  kind: 'products' | 'events' | 'items' | 'menu' | 'games';
  icon: ReactElement;
  records: UseQueryResult<Row[]>;
  nameOf: (row: Row) => string;
  /** Shown under the name, and searched with it. */
  detailOf?: (row: Row) => string;
  pictureOf?: (row: Row) => string | null;
  /** One whose value is empty in every row is left out. */
  columns: Column<Row>[];
  Editor: ComponentType<EditorProps<Row>>;
  wideEditor?: boolean;
  onDelete: (row: Row) => unknown;
  /** What is asked before a deletion, where it depends on the record. */
  questionFor?: (row: Row) => Partial<Question>;
  isPermanent?: (row: Row) => boolean;
  moreActions?: (row: Row) => ReactNode;
  children?: ReactNode;
}

/** A page that lists, creates, edits and deletes one kind of record. The newest comes first. */
export function RecordList<Row extends { id: number }>(props: RecordListProps<Row>): ReactElement {
  const { kind, icon, records, nameOf, detailOf, pictureOf, columns, Editor, onDelete, isPermanent } = props;
  const { t } = useTranslation('office');
  const confirm = useConfirm();
  const [editing, setEditing] = useState<{ record?: Row }>();
  const close = (): void => setEditing(undefined);

  async function askToDelete(row: Row): Promise<void> {
    const question = { title: t('deleteNamed', { name: nameOf(row) }), content: t(`${kind}.deletion`) };
    if (await confirm({ ...question, danger: true, ...props.questionFor?.(row) })) onDelete(row);
  }

  const nameCell = (row: Row): ReactElement => {
    const picture = pictureOf?.(row);
    return (
      <div className="row nowrap">
        {picture && <img className="record-picture" src={picture} alt="" loading="lazy" />}
        {pictureOf && !picture && <span className="record-picture">{icon}</span>}
        <div className="record-words">
          <strong>
            <bdi>{nameOf(row)}</bdi>
          </strong>
          <div className="muted small record-detail">
            <bdi>{detailOf?.(row)}</bdi>
          </div>
        </div>
      </div>
    );
  };

  const actionsCell = (record: Row): ReactElement => {
    const of = nameOf(record);
    return (
      <>
        {props.moreActions?.(record)}
        <RowButton label={t('common:edit')} of={of} icon={<EditIcon />} onClick={() => setEditing({ record })} />
        {!isPermanent?.(record) && (
          <RowButton
            label={t('common:delete')}
            of={of}
            intent="danger"
            icon={<TrashIcon />}
            onClick={() => void askToDelete(record)}
          />
        )}
      </>
    );
  };

  const add = <Button intent="primary" icon={<PlusIcon />} text={t(`${kind}.add`)} onClick={() => setEditing({})} />;
  const wordsOf = (row: Row): string => `${nameOf(row)} ${detailOf?.(row) ?? ''}`;
  return (
    <Page title={t(`${kind}.title`)} subtitle={t(`${kind}.help`)} icon={icon} action={add}>
      <Loaded query={records}>
        {(rows) => (
          <Card className="record-table">
            <DataTable
              label={t(`${kind}.title`)}
              rows={[...rows].sort((a, b) => b.id - a.id)}
              rowKey={({ id }) => id}
              searchable
              empty={<EmptyState title={t('empty')} description={t('emptyHelp', { button: t(`${kind}.add`) })} />}
              columns={[
                { id: 'name', header: t('common:name'), value: wordsOf, cell: nameCell },
                ...columns.filter(({ value }) => rows.some((row) => value?.(row) !== '')),
                actionsColumn(t('common:actions'), actionsCell),
              ]}
            />
          </Card>
        )}
      </Loaded>
      {props.children}
      {editing && (
        <Modal
          title={editing.record ? <bdi>{nameOf(editing.record)}</bdi> : t(`${kind}.add`)}
          size={props.wideEditor ? 'wide' : 'normal'}
          onClose={close}
        >
          <Editor record={editing.record} onClose={close} />
        </Modal>
      )}
    </Page>
  );
}
