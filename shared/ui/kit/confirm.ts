import type { ReactNode } from 'react';
import { createState } from '../state/state';

export interface Question {
  title: string;
  content?: ReactNode;
  confirmText?: string;
  danger?: boolean;
}

export const openQuestion = createState<(Question & { answer: (confirmed: boolean) => void }) | undefined>(undefined);

/** What the page on screen wants asked before it goes, while it holds something that is not saved. */
export const partingQuestion = createState<Question | false>(false);

function ask(question: Question): Promise<boolean> {
  openQuestion.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (confirmed: boolean): void => {
      openQuestion.set(undefined);
      resolve(confirmed);
    };
    openQuestion.set({ ...question, answer });
  });
}

/** For pages behind sign-in, where the dialog is mounted. */
export const useConfirm = (): typeof ask => ask;
