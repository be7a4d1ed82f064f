import { expect, it } from 'vitest';
import { nextPathIn } from '@shared/ui/routing/next-path';

const pathFor = (next: string) => nextPathIn(`?${new URLSearchParams({ next })}`, 'http://classroom.test:4000');

it('keeps a path on this origin, with its query', () => {
  expect(pathFor('/app/user/profile?tab=albums')).toBe('/app/user/profile?tab=albums');
});

it.each(['', 'app', 'http://other.test/', '//other.test', '/\\other.test', '/\t/other.test', '/.//other.test', '//'])(
  'ignores %j',
  (next) => {
    expect(pathFor(next)).toBeUndefined();
  },
);
