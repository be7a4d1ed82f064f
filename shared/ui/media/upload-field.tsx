import { AnchorButton, Button } from '@blueprintjs/core';
import { DocumentIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Field, type FieldProps } from '../form/field';
import './media.css';
import { UploadButton, type UploadKind } from './upload-button';

/** Holds the address of an upload, or null. */
export function UploadField({ kind = 'picture', ...field }: FieldProps & { kind?: UploadKind }): ReactElement {
  const { t } = useTranslation('media');
  const preview = (address: string): ReactElement =>
    kind === 'document' ? (
      <AnchorButton role="link" href={address} download icon={<DocumentIcon />} text={t('common:download')} />
    ) : (
      <img className="media-thumbnail" src={address} alt={field.label} />
    );
  return (
    <Field {...field}>
      {({ value, onChange }, { id, disabled }) => (
        <div className="row tight">
          {value && preview(value)}
          <UploadButton id={id} disabled={disabled} kind={kind} onUploaded={(upload) => onChange(upload['@id'])} />
          {value && <Button variant="minimal" text={t('common:remove')} onClick={() => onChange(null)} />}
        </div>
      )}
    </Field>
  );
}
