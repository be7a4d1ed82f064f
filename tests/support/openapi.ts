import * as z from 'zod';
import { repeatKey } from '@server/http/repeats';
import { accessRules, needsToken } from '@shared/api/access';
import { repeatHeader, splitRoute, takesRepeatKey, type Endpoint, type Method } from '@shared/api/endpoint';
import { companyState } from '@shared/api/schemas/company-state';
import { failure } from '@shared/api/schemas/failure';
import { company, game, gameSummary, round } from '@shared/api/schemas/game';
import { quarterReport, statements } from '@shared/api/schemas/quarter-report';
import { resultRecord } from '@shared/api/schemas/result';
import { person, session, user } from '@shared/api/schemas/user';
import { endpoints } from '@shared/api/table';
import manifest from '../../package.json' with { type: 'json' };

const metadata = z.registry<{ id: string }>();
const shared = {
  company,
  game,
  gameSummary,
  person,
  resultRecord,
  round,
  session,
  user,
  failure,
  companyState,
  quarterReport,
  statements,
};
for (const [id, schema] of Object.entries(shared)) metadata.add(schema, { id });

const binary = { type: 'string', contentMediaType: 'application/octet-stream' };

export function openApiDocument() {
  const schemas = {};

  function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
    const written = JSON.stringify(z.toJSONSchema(z.object({ schema }), { io, metadata, unrepresentable: 'any' }));
    const { properties, $defs } = JSON.parse(written.replaceAll('#/$defs/', '#/components/schemas/'));
    Object.assign(schemas, $defs);
    return properties.schema;
  }

  const json = (schema: z.ZodType, io: 'input' | 'output') => ({
    'application/json': { schema: jsonSchema(schema, io) },
  });

  function parameters(path: string, { query }: Endpoint) {
    const { properties = {}, required = [] } = query ? jsonSchema(query, 'input') : {};
    return [
      ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: { type: name!.endsWith('Id') ? 'integer' : 'string' },
      })),
      ...Object.entries(properties).map(([name, schema]) => ({
        name,
        in: 'query',
        required: required.includes(name),
        schema,
      })),
    ];
  }

  function requestBody({ body, upload }: Endpoint) {
    if (!upload) return body && { content: json(body, 'input') };
    const properties = { file: binary, ...(body && jsonSchema(body, 'input').properties) };
    const content = { 'multipart/form-data': { schema: { type: 'object', properties, required: ['file'] } } };
    return { description: `At most ${upload.maxBytes} bytes.`, content };
  }

  function operation(method: Method, path: string, endpoint: Endpoint) {
    const { summary, access, output, status = 200 } = endpoint;
    const { who, listeners } = accessRules[access];
    const content = output === 'file' ? { '*/*': { schema: binary } } : json(output, 'output');
    return {
      summary,
      description: `${who}. Listeners: ${listeners.join(', ')}.`,
      security: needsToken(access) ? [{ token: [] }] : [],
      parameters: [
        ...parameters(path, endpoint),
        ...(takesRepeatKey(method, endpoint) ? [{ $ref: '#/components/parameters/repeatKey' }] : []),
      ],
      requestBody: requestBody(endpoint),
      responses: { [status]: { description: 'Done', content }, default: { $ref: '#/components/responses/refused' } },
    };
  }

  const paths: Record<string, Record<string, unknown>> = {};
  for (const [route, endpoint] of Object.entries(endpoints)) {
    const [method, path] = splitRoute(route);
    (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = operation(method, path, endpoint);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Trimestre', version: manifest.version },
    servers: [{ url: '/api' }],
    paths,
    components: {
      parameters: { repeatKey: { name: repeatHeader, in: 'header', schema: jsonSchema(repeatKey, 'input') } },
      responses: { refused: { description: 'Refused', content: json(failure, 'output') } },
      securitySchemes: { token: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      schemas,
    },
  };
}
