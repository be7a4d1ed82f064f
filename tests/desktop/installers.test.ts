import { readFileSync } from 'node:fs';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';
import config from '../../electron-builder.config.js';

const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false, add() {} });

test("the installers' configuration fits electron-builder's schema", async () => {
  await expect(validate(config)).resolves.toBeUndefined();
  await expect(validate({ ...config, nsis: { perMashine: true } })).rejects.toThrow(/nsis/);
});

test('the icon is large enough for every platform, and the firewall script has both of its hooks', () => {
  const icon = readFileSync(`${config.directories.buildResources}/icon.png`);
  expect([icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([1024, 1024]);
  expect(readFileSync(config.nsis.include, 'utf8')).toMatch(/!macro customInstall\b.*!macro customUnInstall\b/s);
});
