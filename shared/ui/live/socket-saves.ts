import { ApiError } from '@shared/api/errors';
import type { Push, SaveMessage } from '@shared/api/schemas/push';
import { limits } from '@shared/domain/limits';

type Answer = Extract<Push, { type: 'saved' | 'save-refused' }>;

/** Answers false where the socket cannot be trusted to carry a message now. */
type Carrier = (text: string) => boolean;

const waiting = new Map<number, (answer?: Answer) => void>();
let carrier: Carrier | undefined;
let lastId = 0;

/** Saves that the last socket left unanswered go again over HTTP. */
export function carrySavesOn(next: Carrier | undefined): void {
  carrier = next;
  for (const settle of waiting.values()) settle();
  waiting.clear();
}

export const isSaveUnanswered = (): boolean => waiting.size > 0;

export function answerSave(answer: Answer): void {
  waiting.get(answer.id)?.(answer);
  waiting.delete(answer.id);
}

/** Undefined for a save that must go over HTTP, which also renews a token that has lapsed. */
export async function saveOnSocket(save: Omit<SaveMessage, 'type' | 'id'>): Promise<{ ready: boolean } | undefined> {
  const id = ++lastId;
  const text = JSON.stringify({ type: 'save', id, ...save });
  if (text.length > limits.socketFrameBytes || !carrier?.(text)) return undefined;
  const answer = await new Promise<Answer | undefined>((settle) => waiting.set(id, settle));
  if (answer?.type !== 'save-refused') return answer;
  const { code, details, status } = answer.failure;
  if (code !== 'signed-out') throw new ApiError(code, details, status);
  return undefined;
}
