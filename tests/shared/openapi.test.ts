import { expect, test } from 'vitest';
import { openApiDocument } from '../support/openapi';

test('docs/openapi.json describes the endpoint table: `npm run openapi` writes it again', async () => {
  const { paths, components, ...head } = openApiDocument();
  // One line for each path and each schema keeps the file small and its changes readable.
  const lines = (entries) =>
    `{\n${Object.entries(entries)
      .map(([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`)
      .join(',\n')}\n}`;
  const { schemas, ...rest } = components;
  const opened = (object) => JSON.stringify(object).slice(0, -1);
  const text = `${opened(head)},\n"paths": ${lines(paths)},\n"components": ${opened(rest)},\n"schemas": ${lines(schemas)}}}\n`;

  expect(JSON.parse(text)).toEqual(openApiDocument());
  await expect(text).toMatchFileSnapshot('../../docs/openapi.json');
});
