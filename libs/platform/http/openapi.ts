import { z } from 'zod';
import {
  HEADERS,
  download,
  offersDownload,
  hasJsonBody,
  isNarrow,
  problem,
  type Access,
  type CallContract,
} from '#kernel';

const jsonSchema = (schema: z.ZodType, io: 'input' | 'output') => {
  const converted = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  delete converted.$schema;
  return converted;
};

const header = (name: string, description: string) => ({ name, in: 'header', description, schema: { type: 'string' } });

const HEADERS_OF = {
  command: [
    header(HEADERS.idempotencyKey, 'Any unique text. Repeating a request with the same key records nothing twice.'),
    header(HEADERS.ifMatch, 'The version of the record that you saw. If it has changed since, the answer is 409.'),
  ],
  query: [header(HEADERS.minPosition, "A command's position. The answer waits up to 2 s to include that command.")],
};

const NARROW_ACCESS = {
  patient: "Needs a patient's session.",
  secondFactor: 'Needs the token that the login answered with.',
  locked: 'Needs a session that is locked.',
};

function securityOf({ kind, access, provenBy, forSenders, forPeopleOnly }: CallContract) {
  if (access === 'public') return provenBy ? [{ token: [] }] : [];
  if (access === 'patient') return [{ patientToken: [] }];
  return [
    { token: [], state: [] },
    { mobileToken: [], state: [], device: [] },
    ...(isNarrow(access) || forPeopleOnly || (kind === 'command' && !forSenders) ? [] : [{ apiToken: [] }]),
  ];
}

function describeAccess(access: Access): string {
  if (access === 'public') return 'Open to anyone.';
  if (isNarrow(access)) return NARROW_ACCESS[access];
  return access === 'signedIn' ? 'Needs a session.' : `Needs one of: ${access.anyOf.join(', ')}.`;
}

function answers(call: CallContract) {
  const forms = call.output instanceof z.ZodUnion && offersDownload(call) ? call.output.options : [call.output];
  return Object.fromEntries(
    forms.map((form): [string, object] =>
      form === download
        ? ['*/*', { schema: { type: 'string', format: 'binary' } }]
        : ['application/json', { schema: jsonSchema(form as z.ZodType, 'output') }],
    ),
  );
}

function operation(call: CallContract) {
  const { properties = {}, required = [] } = jsonSchema(call.input, 'input');
  const inPath = (name: string) => call.path.split('/').includes(`:${name}`);
  const inBody = (name: string) => hasJsonBody(call) && !inPath(name);
  const fields = Object.entries(properties);

  const parameters = fields
    .filter(([name]) => !inBody(name))
    .map(([name, schema]) => ({
      name,
      in: inPath(name) ? 'path' : 'query',
      required: required.includes(name),
      schema,
    }));
  const body = {
    type: 'object',
    properties: Object.fromEntries(fields.filter(([name]) => inBody(name))),
    required: required.filter(inBody),
  };
  const content = call.file
    ? { 'application/octet-stream': { schema: { type: 'string', format: 'binary', maxLength: call.file.maxBytes } } }
    : { 'application/json': { schema: body } };

  return {
    summary: call.summary,
    description: call.provenBy ? `Needs ${call.provenBy}.` : describeAccess(call.access),
    security: securityOf(call),
    parameters: call.access === 'public' ? parameters : [...parameters, ...HEADERS_OF[call.kind]],
    requestBody: call.method === 'POST' ? { content } : undefined,
    responses: {
      200: { description: 'Done', content: answers(call) },
      default: { $ref: '#/components/responses/Problem' },
    },
  };
}

export function openApiDocument(calls: readonly CallContract[]): Record<string, unknown> {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const call of calls) {
    (paths[call.path.replace(/:(\w+)/g, '{$1}')] ??= {})[call.method.toLowerCase()] = operation(call);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Wardlight', version: '1' },
    paths,
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        state: { type: 'apiKey', in: 'header', name: HEADERS.state, description: '"Bearer ", then the state value.' },
        mobileToken: {
          type: 'apiKey',
          in: 'header',
          name: HEADERS.mobileToken,
          description: '"Bearer ", then the token.',
        },
        device: { type: 'apiKey', in: 'header', name: HEADERS.deviceId },
        patientToken: {
          type: 'apiKey',
          in: 'header',
          name: HEADERS.patientToken,
          description: '"Bearer ", then the token.',
        },
        apiToken: { type: 'http', scheme: 'bearer', description: 'Queries within its scopes, uploads and feeds.' },
      },
      responses: {
        Problem: {
          description: 'Refused or failed',
          content: { 'application/problem+json': { schema: jsonSchema(problem, 'output') } },
        },
      },
    },
  };
}
