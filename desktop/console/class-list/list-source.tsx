import { Button, FormGroup, TextArea } from '@blueprintjs/core';
import { ThListIcon } from '@blueprintjs/icons';
import { useId, useRef, useState, type DragEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '@shared/ui/kit/card';

// Says that the pasted text is UTF-8, however short it is.
const byteOrderMark = '\ufeff';

export function ListSource({ busy, onFile }: { busy: boolean; onFile: (file: File) => void }): ReactElement {
  const { t } = useTranslation('class-lists');
  const pasteId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState('');
  const [hovered, setHovered] = useState(false);

  function follow(event: DragEvent): void {
    event.preventDefault();
    setHovered(event.type === 'dragover');
    const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
    if (file) onFile(file);
  }

  return (
    <div className="grid wide" onDragOver={follow} onDragLeave={follow} onDrop={follow}>
      <div className="stack list-drop" data-hovered={hovered}>
        <ThListIcon size={48} />
        <h2>{t('drop')}</h2>
        <p className="muted">{t('kinds')}</p>
        <Button
          intent="primary"
          size="large"
          text={t('choose')}
          loading={busy}
          onClick={() => input.current?.click()}
        />
        <input
          ref={input}
          hidden
          type="file"
          accept=".xlsx,.csv,.tsv,.txt"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) onFile(file);
            // The same file may come again once it has been mended.
            target.value = '';
          }}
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
