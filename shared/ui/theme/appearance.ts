import { createStoredState } from '../state/stored-state';

export const themes = [
  'green',
  'red',
  'blue',
  'purple',
  'orange',
  'grey',
  'light-green',
  'light-blue',
  'brown',
] as const;

interface Appearance {
  theme: (typeof themes)[number];
  scheme: 'light' | 'dark';
}

export const appearance = createStoredState<Appearance>('appearance', { theme: 'green', scheme: 'light' });

/** Keeps the page's attributes, which select the design tokens, in step with the choice. */
export function applyAppearance(): void {
  const apply = (): void => {
    Object.assign(document.documentElement.dataset, appearance.get());
    document.body.classList.toggle('bp6-dark', appearance.get().scheme === 'dark');
    // A phone tints its own bars with this.
    const deep = getComputedStyle(document.documentElement).getPropertyValue('--deep');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', deep);
  };
  apply();
  appearance.subscribe(apply);
}
