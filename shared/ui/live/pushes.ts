import { useEffect, useEffectEvent } from 'react';
import type { Topic } from '@shared/api/pushes';
import type { Push } from '@shared/api/schemas/push';
import { refreshTopics } from '../data/query-client';

export type PushOf<Type extends Push['type']> = Extract<Push, { type: Type }>;

const everyTopic: Topic[] = ['games', 'game', 'room', 'results'];
const listeners = new Set<(push: Push) => void>();

export function deliver(push: Push): void {
  if (push.type === 'changed') refreshTopics([push.topic], push.gameId);
  if (push.type === 'game-started' || push.type === 'quarter-passed') refreshTopics(everyTopic, push.gameId);
  listeners.forEach((listener) => listener(push));
}

export function usePush<Type extends Push['type']>(type: Type, handler: (push: PushOf<Type>) => void): void {
  const onPush = useEffectEvent((push: Push) => {
    if (push.type === type) handler(push as PushOf<Type>);
  });
  useEffect(() => {
    const listener = (push: Push): void => onPush(push);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
