import { useEffect, useMemo } from 'react';
import type { FieldEdits } from '@shared/domain/decision-edits';
import type { Decisions, FieldId } from '@shared/domain/decision-fields';
import { createState, useValue } from '../state/state';
import { usualPause } from './typing-pause';

/** A value that is still being typed or dragged. */
interface Draft {
  field: FieldId;
  value: number;
  /** The field's value before it, at the last keystroke. */
  replaces: number | undefined;
  /** The keyboard has rested, and the number is kept back because it looks unfinished. */
  held?: boolean;
}

interface Drafts {
  draft: Draft | undefined;
  edit: (field: FieldId, value: number | null, pause: number) => void;
  takeBack: (field: FieldId) => void;
  release: () => void;
}

/** Holds the draft, and hands it to `save` once the person stops or leaves, unless `known` already has that value. */
export function useDrafts(known: () => Partial<Decisions>, save: (values: FieldEdits) => void): Drafts {
  const { state, edit, takeBack, release } = useMemo(() => {
    const state = createState<Draft | undefined>(undefined);
    let timer: ReturnType<typeof setTimeout> | undefined;

    function release(): void {
      clearTimeout(timer);
      const draft = state.get();
      if (draft && draft.value !== known()[draft.field]) save({ [draft.field]: draft.value });
      state.set(undefined);
    }

    function edit(field: FieldId, value: number | null, pause: number): void {
      // Moving on to another field finishes the previous one.
      if (state.get()?.field !== field) release();
      clearTimeout(timer);
      if (value === null) return state.set(undefined);
      const draft = { field, value, replaces: known()[field] };
      state.set(draft);
      if (pause === 0) release();
      else if (pause < Infinity) timer = setTimeout(release, pause);
      else timer = setTimeout(() => state.set({ ...draft, held: true }), usualPause);
    }

    function takeBack(field: FieldId): void {
      edit(field, null, 0);
      if (field in known()) save({ [field]: null });
    }

    return { state, edit, takeBack, release };
  }, [known, save]);
  const draft = useValue(state);

  // Left on the table, the first digits of a number must not undo what a teammate has decided since.
  useEffect(() => {
    if (draft?.held && known()[draft.field] !== draft.replaces) edit(draft.field, null, 0);
  });

  useEffect(() => {
    document.addEventListener('visibilitychange', release);
    addEventListener('pagehide', release);
    return () => {
      document.removeEventListener('visibilitychange', release);
      removeEventListener('pagehide', release);
      release();
    };
  }, [release]);

  return { draft, edit, takeBack, release };
}
