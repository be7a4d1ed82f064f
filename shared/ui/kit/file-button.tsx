import { Button, type ButtonProps } from '@blueprintjs/core';
import { useRef, type ReactElement } from 'react';

interface FileButtonProps extends ButtonProps {
  accept: string;
  onFile: (file: File) => void;
  id?: string;
}

export function FileButton({ accept, onFile, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Choosing the same file again, once it has been mended, must count as a change.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
