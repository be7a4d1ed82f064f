import type { ButtonProps } from '@blueprintjs/core';
import { FolderOpenIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { ApiError } from '@shared/api/errors';
import { savedFiles, type SavedFileKind } from '@shared/domain/saved-files';
import { FileButton } from '@shared/ui/kit/file-button';
import { showFailure } from '@shared/ui/kit/toasts';

interface SavedFileButtonProps extends ButtonProps {
  kind: SavedFileKind;
  onFile: (file: File) => void;
}

/** Asks for a backup or a game file. One past the limit is refused before any of it is sent. */
export function SavedFileButton({ kind, onFile, ...button }: SavedFileButtonProps): ReactElement {
  const { extension, packedBytes: limit } = savedFiles[kind];
  return (
    <FileButton
      {...button}
      icon={<FolderOpenIcon />}
      accept={extension}
      onFile={(file) => (file.size > limit ? showFailure(new ApiError('too-large', { limit })) : onFile(file))}
    />
  );
}
