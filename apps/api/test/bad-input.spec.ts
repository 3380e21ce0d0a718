import { SANDBOX } from '#demo/domain';
import { HEADERS, hasJsonBody, placeInput, problem } from '#kernel';
import { getOpenApi } from '#platform/http';
import { Rooms } from '#platform/live';
import { withDeadline } from '#platform/time';
import { eventually, startApp } from '#testing/app';
import { BadInput, FUZZ, ODD_TEXT, RAW_PARTS, WRONG_TYPES, withRawParts } from '#testing/bad-input';
import { LiveSocket } from '#testing/client';
import { freshSession, gatherSamples, nameOf } from './samples.js';

const TRIES_EACH = 3 * FUZZ.scale;
const HANG_MS = 30_000;
const LIMIT_MS = 240_000 * FUZZ.scale;

let app, owner, samples;
const bad = new BadInput(FUZZ.seed);
const { dice } = bad;

beforeAll(async () => {
  // No mail server, text provider or identity provider is set, and nothing that is generated is an address.
  app = await startApp({ settings: { WARDLIGHT_FAILURES_PER_ADDRESS: '1000000' } });
  ({ owner, samples } = await gatherSamples(app));
  samples = samples.map((each) => (each.call ? each : { call: each }));
});
afterAll(() => app.close());

const errorsLogged = () => app.logged.filter((line) => line.includes('"level":50')).map((line) => JSON.parse(line));
const inShort = ({ msg, job, list, error }) =>
  [msg, job, list, error.message, error.frames?.[0]].join(' ').slice(0, 400);
const sessionFor = ({ call, patientId }) =>
  call.access === 'public' ? app.anonymous : freshSession(app, owner, SANDBOX.id, call.access, patientId);

/** An operation's parameters and JSON body, as one schema. */
function inputSchemaOf({ parameters, requestBody }) {
  const { properties, required = [] } = requestBody?.content['application/json']?.schema ?? {};
  const inAddress = parameters.filter((parameter) => parameter.in !== 'header');
  return {
    type: 'object',
    properties: { ...properties, ...Object.fromEntries(inAddress.map(({ name, schema }) => [name, schema])) },
    required: [...required, ...inAddress.filter((parameter) => parameter.required).map(({ name }) => name)],
  };
}

function spoiled({ call, input, file }, schema) {
  const request = { input: input ?? bad.fitting(schema), file, headers: {} };
  if (dice.chance(5)) {
    const name = dice.pick([HEADERS.idempotencyKey, HEADERS.ifMatch, HEADERS.deviceId, 'content-type', 'user-agent']);
    request.headers[name] = dice.pick(ODD_TEXT).replace(/[^ -~]/g, 'ÿ');
  } else if (hasJsonBody(call) && dice.chance(4)) {
    request.file = dice.pick([...Object.values(RAW_PARTS), ...ODD_TEXT, `"${'a'.repeat(1_100_000)}"`]);
  } else if (file && dice.chance(65)) {
    request.file = Buffer.from(bad.spoilText(Buffer.from(file).toString('latin1')), dice.pick(['latin1', 'utf8']));
  } else {
    do request.input = { ...request.input, ...Object(bad.spoil(request.input, schema)) };
    while (dice.chance(30));
  }
  return request;
}

/** Gives the answer's status, and what is wrong with it, if anything. */
async function attempt(client, call, { input, file, headers }) {
  const asText = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value).toWellFormed());
  const inAddress = (name) => !hasJsonBody(call) || call.path.includes(`:${name}`);
  const fields = Object.entries(input).map(([name, value]) => [
    name,
    value !== undefined && inAddress(name) ? asText(value) : value,
  ]);
  const { url, body } = placeInput(call, Object.fromEntries(fields));
  const sent = file ?? (body && withRawParts(body));
  const errorsBefore = app.logged.length;
  const describe = (what) => {
    const cause = app.logged.slice(errorsBefore).find((line) => line.includes('"level":50'));
    const given = JSON.stringify([url, String(sent), headers]).replace(/(.{1,4}?)\1{20,}/g, '$1…');
    return `${nameOf(call)} ${what}: ${cause ? inShort(JSON.parse(cause)) : ''} for ${given.slice(0, 900)}`;
  };
  try {
    // Node itself refuses a longer address, by closing the connection.
    const answering = client.send(
      { ...call, path: url.slice(0, 15_000).replaceAll(':', '%3A') },
      {},
      { file: sent, headers },
    );
    const answer = await withDeadline(answering, HANG_MS);
    const text = await withDeadline(answer.text(), HANG_MS);
    const isClear = answer.ok || (answer.status < 500 && problem.safeParse(JSON.parse(text)).success);
    return { status: answer.status, fault: isClear ? undefined : describe(`answered ${answer.status}`) };
  } catch (error) {
    return { fault: describe(`failed (${error.message})`) };
  }
}

it(
  'answers bad input to every call with a result or a clear refusal',
  async () => {
    const { paths } = await app.anonymous.call(getOpenApi);
    const untried = new Set(Object.values(paths).flatMap(Object.values));
    const [faults, statuses] = [new Map(), []];

    // Queries go last too, once the commands have stored odd things for them to read.
    for (const sample of [...samples, ...samples.filter(({ call }) => call.kind === 'query')]) {
      const { call } = sample;
      const operation = paths[call.path.replace(/:(\w+)/g, '{$1}')][call.method.toLowerCase()];
      const tries = untried.delete(operation) ? TRIES_EACH : Math.ceil(TRIES_EACH / 10);
      let client = await sessionFor(sample);
      const requests = Array.from({ length: tries }, () => spoiled(sample, inputSchemaOf(operation)));
      for (const request of sample.input ? [...requests, sample] : requests) {
        const { status, fault } = await attempt(client, call, request);
        statuses.push(status);
        if (fault) faults.set(fault.split(' for ')[0], fault);
        if (status === 401) client = await sessionFor(sample);
      }
      await app.platform.progress.catchUp();
    }

    expect([...faults.values()]).toEqual([]);
    expect([...untried]).toEqual([]);
    // Input that never got past validation would show little.
    expect(statuses.filter((status) => status === 200).length / statuses.length).toBeGreaterThan(0.2);
    expect({}.polluted).toBeUndefined();
  },
  LIMIT_MS,
);

it(
  'answers or ignores bad socket messages, and goes on serving',
  async () => {
    const { headers } = await sessionFor({ call: { access: 'signedIn' } });
    const anything = () => dice.pick([...ODD_TEXT, ...WRONG_TYPES, 'imports', Buffer.from([0, 255])]);

    for (let round = 0; round < 4 * TRIES_EACH; round++) {
      const auth = { ...headers, [dice.pick([...Object.keys(headers), ...Object.values(HEADERS)])]: anything() };
      const admitted = await withDeadline(LiveSocket.connect(app.url, auth), HANG_MS).catch((refusal) => refusal);
      if (admitted instanceof Error) expect(admitted.status).toBe(401);
      else admitted.close();

      const { socket } = await LiveSocket.connect(app.url, headers);
      for (let count = 0; count < 5; count++) {
        socket.emit(dice.pick(['watch', 'unwatch', 'patch', 'ended', 'error', '__proto__']), anything(), anything());
        const list = anything();
        const answer = await socket.timeout(HANG_MS).emitWithAck('watch', list);
        expect(answer.problem?.status).toBe(list === 'imports' ? undefined : 404);
      }
      const frame = dice.pick([
        '21["watch","imports"]',
        '2["unwatch","imports"]',
        '0{"a":1}',
        '51-["watch",{"_placeholder":true,"num":0}]',
      ]);
      socket.io.engine.write(
        dice.chance(80) ? bad.spoilText(frame) : `2["watch",${RAW_PARTS.rawDeepList.slice(9000, -9000)}]`,
      );
      socket.close();
    }

    const user = owner.with(headers);
    for (const list of app.api.app.get(Rooms).lists) expect((await user.watch(list)).stale).toBe(false);
    user.close();
  },
  LIMIT_MS,
);

it(
  'has recorded nothing that a projection, a job or a fresh fold cannot take',
  async () => {
    await app.platform.progress.catchUp();
    const due = 'select job from outbox where finished_at is null and failure is null and due_at <= now()';
    await eventually(async () => expect(await app.sql(due)).toEqual([]));
    expect(await app.sql('select name, failure from checkpoints where failure is not null')).toEqual([]);
    expect([...new Set(errorsLogged().map(inShort))]).toEqual([]);
    expect(await app.platform.maintenance.verify()).toMatchObject({ isSound: true });
  },
  LIMIT_MS,
);
