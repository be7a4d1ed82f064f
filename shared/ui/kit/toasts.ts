import { ApiError } from '@shared/api/errors';
import { createState } from '../state/state';

export type Toast = { key: string } & ({ tone: 'good' | 'accent'; text: string } | { tone: 'bad'; error: unknown });

const NOTICE_MS = 4000;
const MOST_AT_ONCE = 4;

export const toasts = createState<Toast[]>([]);

export const dismissToast = (key: string): void => toasts.set(toasts.get().filter((toast) => toast.key !== key));

function show(toast: Toast, ms = NOTICE_MS): void {
  toasts.set([...toasts.get().filter(({ key }) => key !== toast.key), toast].slice(-MOST_AT_ONCE));
  if (toast.tone !== 'bad') setTimeout(() => toasts.set(toasts.get().filter((other) => other !== toast)), ms);
}

export const showSuccess = (text: string, ms?: number): void => show({ key: text, tone: 'good', text }, ms);
export const showNotice = (text: string): void => show({ key: text, tone: 'accent', text });

/** Takes an error or a translated message, and stays until it is closed or another with the same key replaces it. */
export function showFailure(error: unknown, key = String(error)): void {
  if (!(error instanceof ApiError) && typeof error !== 'string') console.error(error);
  show({ key, tone: 'bad', error });
}
