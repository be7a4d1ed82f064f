import { Button, type ButtonProps } from '@blueprintjs/core';
import { useRef, type ReactElement } from 'react';
import { ApiError } from '@shared/api/errors';
import { savedFiles, type SavedFileKind } from '@shared/domain/saved-files';
import { showFailure } from '@shared/ui/kit/toasts';

/** Asks for a backup or a game file. One past the limit is refused before any of it is sent. */
export function FileButton({
  kind,
  onFile,
  ...button
}: ButtonProps & { kind: SavedFileKind; onFile: (file: File) => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const { extension, packedBytes: limit } = savedFiles[kind];
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={extension}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file && file.size > limit) showFailure(new ApiError('too-large', { limit }));
          else if (file) onFile(file);
          target.value = '';
        }}
      />
    </>
  );
}
