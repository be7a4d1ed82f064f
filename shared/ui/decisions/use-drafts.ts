import { useEffect, useMemo } from 'react';
import type { Decisions, FieldId } from '@shared/domain/decision-fields';
import { createState, useValue } from '../state/state';
import { keepFields } from './outbox';

interface Drafts {
  drafts: Partial<Decisions>;
  edit: (field: FieldId, value: number | null, pause: number) => void;
  release: () => void;
}

/** Holds values that are still being typed or dragged, and hands them to `save` once the person stops or leaves. */
export function useDrafts(save: (values: Partial<Decisions>) => void): Drafts {
  const { state, edit, release } = useMemo(() => {
    const state = createState<Partial<Decisions>>({});
    let timer: ReturnType<typeof setTimeout> | undefined;

    function release(): void {
      clearTimeout(timer);
      if (Object.keys(state.get()).length === 0) return;
      save(state.get());
      state.set({});
    }

    function edit(field: FieldId, value: number | null, pause: number): void {
      const others = keepFields(state.get(), (id) => id !== field);
      // Moving on to another field finishes the previous one.
      if (Object.keys(others).length > 0) save(others);
      state.set(value === null ? {} : { [field]: value });
      clearTimeout(timer);
      if (pause === 0) release();
      else if (pause < Infinity) timer = setTimeout(release, pause);
    }

    return { state, edit, release };
  }, [save]);

  useEffect(() => {
    document.addEventListener('visibilitychange', release);
    addEventListener('pagehide', release);
    return () => {
      document.removeEventListener('visibilitychange', release);
      removeEventListener('pagehide', release);
      release();
    };
  }, [release]);

  return { drafts: useValue(state), edit, release };
}
