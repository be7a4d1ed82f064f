import { FolderCloseIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { menuForm } from '@shared/api/schemas/catalogue-forms';
import type { Menu } from '@shared/api/schemas/learning';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Form, useZodForm } from '@shared/ui/form/form';
import { TextField } from '@shared/ui/form/text-field';
import { useResourceText } from '@shared/ui/learning/resource-text';
import { EditorButtons } from './editor-buttons';
import { RecordList, type EditorProps } from './record-list';

function MenuEditor({ record, onClose }: EditorProps<Menu>): ReactElement {
  const { t } = useTranslation('common');
  const { menuName } = useResourceText();
  const shown = record ? menuName(record) : '';
  const form = useZodForm(menuForm, { name: shown });
  const saved = { success: t('saved'), onSuccess: onClose };
  const create = useAction('POST /v1/menus', saved);
  const update = useAction('PUT /v1/menus/:menuId', saved);

  function save(body: { name: string }): unknown {
    if (!record) return create.run({ body });
    return body.name === shown ? onClose() : update.run({ menuId: record.id, body });
  }

  return (
    <Form form={form} onSubmit={save}>
      <TextField name="name" label={t('name')} dir="auto" />
      <EditorButtons onClose={onClose} />
    </Form>
  );
}

export function MenusPage(): ReactElement {
  const { t } = useTranslation('office');
  const { menuName } = useResourceText();
  const items = useApi('GET /v1/items').data ?? [];
  const remove = useAction('DELETE /v1/menus/:menuId', { success: t('common:deleted') });
  const itemCount = ({ id }: Menu): number => items.filter(({ menu }) => menu.id === id).length;
  return (
    <RecordList
      kind="menu"
      icon={<FolderCloseIcon />}
      records={useApi('GET /v1/menus')}
      nameOf={menuName}
      columns={[{ id: 'items', header: t('items.title'), value: itemCount }]}
      Editor={MenuEditor}
      onDelete={({ id }) => remove.run({ menuId: id })}
    />
  );
}
