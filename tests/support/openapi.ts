import * as z from 'zod';
import { spellings } from '@shared/api/schemas/spelling';
import { withWireKeys } from '@shared/api/wire';
import { bodyNames, columnParameters, fieldNames, type WireNames } from '@shared/api/wire-names';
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

type Described = z.core.JSONSchema.BaseSchema;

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

const inWords = (names: WireNames, words: unknown[]) => words.map((word) => names[word as string] ?? word);

function renameProperties(described: Described, names: WireNames) {
  if (described.properties) described.properties = withWireKeys(names, described.properties) as never;
  if (described.required) described.required = inWords(names, described.required) as string[];
}

/** Describes a reply as it is spelt on the wire. */
function override({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: Described }) {
  const { def } = zodSchema._zod;
  const values = spellings.get(zodSchema)?.values;
  if (values) {
    jsonSchema.enum = inWords(values, jsonSchema.enum!) as string[];
    jsonSchema.type = typeof jsonSchema.enum[0] as 'string';
  }
  if (def.type === 'record') renameProperties(jsonSchema, spellings.get(def.keyType)?.values ?? {});
  if (def.type === 'object') {
    const keys = Object.entries(def.shape).map(([name, field]) => [name, spellings.get(field)?.key]);
    renameProperties(jsonSchema, Object.fromEntries(keys));
  }
}

export function openApiDocument() {
  const schemas = {};

  function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
    const written = JSON.stringify(
      z.toJSONSchema(z.object({ schema }), { io, metadata, unrepresentable: 'any', override }),
    );
    const { properties, $defs } = JSON.parse(written.replaceAll('#/$defs/', '#/components/schemas/'));
    Object.assign(schemas, $defs);
    return properties.schema;
  }

  const json = (schema: z.ZodType) => ({ 'application/json': { schema: jsonSchema(schema, 'output') } });

  function parameters(path: string, { query }: Endpoint) {
    const { properties = {}, required = [] } = query ? jsonSchema(query, 'input') : {};
    return [
      ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: { type: name!.endsWith('Id') ? 'integer' : 'string' },
      })),
      ...Object.entries<Described>(properties).map(([name, schema]) => ({
        name,
        in: 'query',
        required: required.includes(name),
        schema: columnParameters.includes(name) ? { ...schema, enum: inWords(fieldNames.result, schema.enum) } : schema,
      })),
    ];
  }

  function requestBody(route: string, { body, upload }: Endpoint) {
    if (!body && !upload) return undefined;
    if (!upload) {
      const schema = jsonSchema(body!, 'input');
      renameProperties(schema.items ?? schema, bodyNames[route] ?? {});
      return { content: { 'application/json': { schema } } };
    }
    const properties = { file: binary, ...(body && jsonSchema(body, 'input').properties) };
    const content = { 'multipart/form-data': { schema: { type: 'object', properties, required: ['file'] } } };
    return { description: `At most ${upload.maxBytes} bytes.`, content };
  }

  function operation(method: Method, path: string, endpoint: Endpoint) {
    const { summary, access, output, status = 200 } = endpoint;
    const { who, listeners } = accessRules[access];
    const content = output === 'file' ? { '*/*': { schema: binary } } : json(output);
    return {
      summary,
      description: `${who}. Listeners: ${listeners.join(', ')}.`,
      security: needsToken(access) ? [{ token: [] }] : [],
      parameters: [
        ...parameters(path, endpoint),
        ...(takesRepeatKey(method, endpoint) ? [{ $ref: '#/components/parameters/repeatKey' }] : []),
      ],
      requestBody: requestBody(`${method} ${path}`, endpoint),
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
      responses: { refused: { description: 'Refused', content: json(failure) } },
      securitySchemes: { token: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      schemas,
    },
  };
}
