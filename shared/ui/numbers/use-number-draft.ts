import { type InputHTMLAttributes, useState } from 'react';
import type { FieldLimits } from '@shared/domain/decision-fields';
import { type NumberReading, readNumber } from '@shared/i18n/numbers-parse';
import { useFormat } from './use-format';

export interface NumberDraftOptions {
  value: number | null;
  limits: FieldLimits;
  /** On every keystroke; null while the text is not a legal value. */
  onChange?: (value: number | null) => void;
  /** When the person has finished with a legal value: on leaving the field, on Enter, or on answering its question. */
  onCommit?: (value: number) => void;
}

interface NumberDraft {
  /** Undefined while the field shows its value untouched. */
  reading: NumberReading | undefined;
  typing: boolean;
  /** The value was changed elsewhere since the last keystroke. */
  overtaken: boolean;
  choose: (value: number) => void;
  input: InputHTMLAttributes<HTMLInputElement>;
}

/** Holds the text being typed, which a new `value` from elsewhere never replaces while the field has the focus. */
export function useNumberDraft({ value, limits, onChange, onCommit }: NumberDraftOptions): NumberDraft {
  const format = useFormat();
  const [draft, setDraft] = useState<string>();
  const [typing, setTyping] = useState(false);
  const [shown, setShown] = useState(value);
  const [overtaken, setOvertaken] = useState(false);
  const reading = draft === undefined ? undefined : readNumber(draft, limits);
  if (!Object.is(value, shown)) {
    setShown(value);
    setOvertaken(typing && reading?.kind === 'value' && reading.value !== value);
    if (!typing) setDraft(undefined);
  }

  function choose(chosen: number): void {
    setDraft(undefined);
    onChange?.(chosen);
    onCommit?.(chosen);
  }

  /** Merely leaving the field does not undo a later change made elsewhere. Enter does. */
  function finish(insist: boolean): void {
    setTyping(false);
    setOvertaken(false);
    if (overtaken && !insist) setDraft(undefined);
    else if (reading?.kind === 'value') choose(reading.value);
  }

  return {
    reading,
    typing,
    overtaken,
    choose,
    input: {
      value: draft ?? (value === null ? '' : format.editable(value)),
      // Unlike `onChange`, this hears a value that is typed over itself.
      onInput({ currentTarget: target }) {
        const typed = readNumber(target.value, limits);
        setDraft(target.value);
        setTyping(true);
        setOvertaken(false);
        onChange?.(typed.kind === 'value' ? typed.value : null);
      },
      // Back from another app, the next digit goes on with the number.
      onFocus: ({ target }) => typing || target.select(),
      onBlur({ target }) {
        // Switching apps blurs the field too, though the person has not finished with it.
        if (document.activeElement !== target && !document.hidden) finish(false);
      },
      onKeyDown: ({ key }) => key === 'Enter' && finish(true),
    },
  };
}
