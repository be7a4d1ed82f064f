import { Button } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Form, SubmitButton } from '@shared/ui/form/form';
import { Modal } from '@shared/ui/kit/modal';
import { useDialog } from '../room-context';

interface FormDialogProps<Typed extends FieldValues, Parsed> {
  title: string;
  /** The name of the player or company concerned. */
  about?: string;
  form: UseFormReturn<Typed, unknown, Parsed>;
  submitText: string;
  size?: 'wide';
  /** The dialog closes once this answers, and keeps what was typed when it answers undefined. */
  onSubmit: (values: Parsed) => Promise<unknown>;
  children: ReactNode;
}

export function FormDialog<Typed extends FieldValues, Parsed>({
  title,
  about,
  form,
  submitText,
  size,
  onSubmit,
  children,
}: FormDialogProps<Typed, Parsed>): ReactElement {
  const { t } = useTranslation('common');
  const { close } = useDialog();
  const heading = about ? (
    <>
      {title} · <bdi>{about}</bdi>
    </>
  ) : (
    title
  );
  return (
    <Modal title={heading} size={size} onClose={close}>
      <Form form={form} onSubmit={async (values) => (await onSubmit(values)) && close()}>
        {children}
        <div className="row end">
          <Button text={t('cancel')} onClick={close} />
          <SubmitButton text={submitText} />
        </div>
      </Form>
    </Modal>
  );
}
