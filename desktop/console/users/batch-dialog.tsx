import { Button } from '@blueprintjs/core';
import { CrossIcon, PlusIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useFieldArray } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { batchUserForm, roleName } from '@shared/api/schemas/user';
import { useAction } from '@shared/ui/data/use-action';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { TextField } from '@shared/ui/form/text-field';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { Modal } from '@shared/ui/kit/modal';
import { RoleField, type UserDialogProps } from './account-fields';

/** One role for the whole batch, given to each row before it is checked. */
const batchForm = z
  .object({ role: roleName, users: z.array(z.custom<z.input<typeof batchUserForm>>()) })
  .transform(({ role, users }): { users: z.input<typeof batchUserForm>[] } => ({
    users: users.map((user) => ({ ...user, role })),
  }))
  .pipe(z.object({ users: z.array(batchUserForm) }));

const blank = { username: '', password: '' };

export function BatchDialog({ withRoles, onClose }: UserDialogProps): ReactElement {
  const { t } = useTranslation('users');
  const form = useZodForm(batchForm, { role: 'ROLE_USER', users: [blank, blank] });
  const { fields: rows, append, remove } = useFieldArray({ control: form.control, name: 'users' });
  const create = useAction('POST /v1/multiple_users', {
    quiet: true,
    success: ({ length }) => t('createdSeveral', { number: length }),
    onSuccess: onClose,
  });
  return (
    <Modal title={t('several')} size="wide" onClose={onClose}>
      <Form form={form} onSubmit={({ users }) => create.run({ body: users })}>
        {withRoles && <RoleField />}
        {rows.map(({ id }, index) => (
          <div key={id} className="batch-row" role="group" aria-label={t('rowNumber', { number: index + 1 })}>
            <div className="grid">
              <TextField name={`users.${index}.username`} label={t('common:username')} autoComplete="off" verbatim />
              <TextField name={`users.${index}.password`} label={t('common:password')} autoComplete="off" verbatim />
              <TextField name={`users.${index}.displayName`} label={t('common:name')} autoComplete="off" optional />
              <TextField name={`users.${index}.email`} label={t('common:email')} autoComplete="off" optional verbatim />
            </div>
            <Button
              variant="minimal"
              icon={<CrossIcon />}
              aria-label={t('common:remove')}
              disabled={rows.length === 1}
              onClick={() => remove(index)}
            />
          </div>
        ))}
        <ErrorBanner error={create.error} />
        <div className="row spread">
          <Button icon={<PlusIcon />} text={t('addRow')} onClick={() => append(blank)} />
          <SubmitButton text={t('common:create')} />
        </div>
      </Form>
    </Modal>
  );
}
