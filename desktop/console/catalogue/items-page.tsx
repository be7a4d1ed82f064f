import { Tag } from '@blueprintjs/core';
import { BookIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { itemForm } from '@shared/api/schemas/catalogue-forms';
import type { Item } from '@shared/api/schemas/learning';
import { mediaLimits } from '@shared/domain/media';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Form, useZodForm } from '@shared/ui/form/form';
import { SelectField } from '@shared/ui/form/select-field';
import { TextAreaField } from '@shared/ui/form/text-area-field';
import { TextField } from '@shared/ui/form/text-field';
import { useResourceText } from '@shared/ui/learning/resource-text';
import { UploadField } from '@shared/ui/media/upload-field';
import { EditorButtons } from './editor-buttons';
import { keepWording } from './keep-wording';
import { RecordList, type EditorProps } from './record-list';

function ItemEditor({ record, onClose }: EditorProps<Item>): ReactElement {
  const { t } = useTranslation('office');
  const { menuName, itemName, itemText } = useResourceText();
  const menus = useApi('GET /v1/menus').data;
  const shown = record && { name: itemName(record), description: itemText(record) };
  const form = useZodForm(itemForm, { name: '', ...record, ...shown, menu: record?.menu.id });
  const saved = { success: t('common:saved'), onSuccess: onClose };
  const create = useAction('POST /v1/items', saved);
  const update = useAction('PUT /v1/items/:itemId', saved);
  return (
    <Form
      form={form}
      onSubmit={(body) =>
        record && shown ? update.run({ itemId: record.id, body: keepWording(body, shown) }) : create.run({ body })
      }
    >
      <div className="grid">
        <div className="stack">
          <TextField name="name" label={t('common:name')} dir="auto" />
          <SelectField
            name="menu"
            label={t('items.menu')}
            help={menus?.length === 0 && t('items.noMenu')}
            options={menus?.map((menu) => ({ value: menu.id, label: menuName(menu) })) ?? []}
          />
          <TextAreaField name="description" label={t('common:description')} rows={10} optional />
        </div>
        <div className="stack">
          <TextField name="url" type="url" dir="ltr" label={t('items.url')} help={t('items.urlHelp')} optional />
          <UploadField
            name="file"
            kind="document"
            label={t('items.file')}
            help={t('items.fileHelp', { megabytes: mediaLimits.staffFileBytes / 2 ** 20 })}
            optional
          />
          <UploadField name="image" label={t('picture')} optional />
        </div>
      </div>
      <EditorButtons onClose={onClose} />
    </Form>
  );
}

export function ItemsPage(): ReactElement {
  const { t } = useTranslation('office');
  const { menuName, itemName, itemText } = useResourceText();
  const remove = useAction('DELETE /v1/items/:itemId', { success: t('common:deleted') });
  const attachmentsOf = (item: Item): string[] =>
    (['url', 'file'] as const).filter((field) => item[field]).map((field) => t(`items.${field}`));
  const tagsOf = (item: Item): ReactElement => (
    <div className="row tight">
      {attachmentsOf(item).map((label) => (
        <Tag key={label} minimal round intent="primary">
          {label}
        </Tag>
      ))}
    </div>
  );
  return (
    <RecordList
      kind="items"
      icon={<BookIcon />}
      records={useApi('GET /v1/items')}
      nameOf={itemName}
      detailOf={itemText}
      pictureOf={({ image }) => image}
      columns={[
        { id: 'menu', header: t('items.menu'), value: ({ menu }) => menuName(menu) },
        {
          id: 'attachments',
          header: t('items.attachments'),
          value: (item) => attachmentsOf(item).join(' '),
          cell: tagsOf,
        },
      ]}
      Editor={ItemEditor}
      wideEditor
      onDelete={({ id }) => remove.run({ itemId: id })}
    />
  );
}
