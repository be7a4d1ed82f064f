import { defineConfig } from 'vitest/config';
import { alias } from './aliases.config.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['tests/**/*.test.ts'],
    // Installing the package takes minutes: `npm run test:package` runs these.
    exclude: ['tests/package/**'],
    maxWorkers: 2,
    // A limit catches a hang. Speed is measured by the benchmarks.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
