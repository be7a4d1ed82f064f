import { useEffect, useEffectEvent } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';
import { partingQuestion, useConfirm, type Question } from '@shared/ui/kit/confirm';

/** While there is a `question`, a link, Back or Log out asks it first, and the browser asks its own before a reload. */
export function useAskBeforeLeaving(question: Question | false): void {
  const confirm = useConfirm();
  const blocker = useBlocker(Boolean(question));
  useEffect(() => {
    partingQuestion.set(question);
    return () => partingQuestion.set(false);
  });
  useBeforeUnload((event) => question && event.preventDefault());
  const ask = useEffectEvent(async () => {
    if (question && !(await confirm(question))) blocker.reset?.();
    else blocker.proceed?.();
  });
  useEffect(() => {
    if (blocker.state === 'blocked') void ask();
  }, [blocker.state]);
}
