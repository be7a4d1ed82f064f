import { Button, FormGroup, TextArea } from '@blueprintjs/core';
import { ThListIcon } from '@blueprintjs/icons';
import { useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '@shared/ui/kit/card';
import { FileButton } from '@shared/ui/kit/file-button';
import { useDroppedFile } from './use-dropped-file';

// Says that the pasted text is UTF-8, however short it is.
const byteOrderMark = '\ufeff';

export function ListSource({ busy, onFile }: { busy: boolean; onFile: (file: File) => void }): ReactElement {
  const { t } = useTranslation('class-lists');
  const pasteId = useId();
  const [pasted, setPasted] = useState('');
  const hovered = useDroppedFile(onFile);
  return (
    <div className="grid wide">
      <div className="stack list-drop" data-hovered={hovered}>
        <ThListIcon size={48} />
        <h2>{t('drop')}</h2>
        <p className="muted">{t('kinds')}</p>
        <FileButton
          intent="primary"
          size="large"
          text={t('choose')}
          loading={busy}
          accept=".xlsx,.csv,.tsv,.txt"
          onFile={onFile}
        />
      </div>
      <Card>
        <FormGroup label={t('paste')} labelFor={pasteId}>
          <TextArea
            id={pasteId}
            fill
            rows={9}
            dir="auto"
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
        </FormGroup>
        <div className="row end">
          <Button
            text={t('preview')}
            disabled={busy || pasted.trim() === ''}
            onClick={() => onFile(new File([byteOrderMark, pasted], t('pasted')))}
          />
        </div>
      </Card>
    </div>
  );
}
