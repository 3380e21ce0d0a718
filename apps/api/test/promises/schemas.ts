import { z } from 'zod';
import { isPersonal } from '#kernel';

/** The constant fields that tell one kind in a union from another, such as a widget's `id`. */
const tagOf = ({ properties = {} }) =>
  Object.entries(properties)
    .flatMap(([name, field]) => ('const' in field ? [`${name}=${field.const}`] : []))
    .join();

/** A union's options without the kinds that it has gained. If it has also lost one, as by a renaming, all of them. */
function withoutNewKinds(options, earlier) {
  const known = earlier.map(tagOf);
  const keepsAll = known.every((tag) => tag && options.map(tagOf).includes(tag));
  return keepsAll ? options.filter((option) => !tagOf(option) || known.includes(tagOf(option))) : options;
}

/** Says where `wide` does not take all that `narrow` does. Both are JSON Schemas as zod writes them. */
export function shortfalls(wide, narrow, path = '', { ignoresChoices = false } = {}) {
  const inside = (a, b, step) => shortfalls(a, b, path + step, { ignoresChoices });
  const optionsOf = (schema) =>
    schema.anyOf ?? schema.oneOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
  if (JSON.stringify(wide) === JSON.stringify(narrow)) return [];
  if (optionsOf(narrow)) {
    const options = optionsOf(narrow);
    const compared = ignoresChoices && optionsOf(wide) ? withoutNewKinds(options, optionsOf(wide)) : options;
    return compared.flatMap((option) => inside(wide, option, ''));
  }
  if (optionsOf(wide)) {
    return optionsOf(wide)
      .map((option) => inside(option, narrow, ''))
      .sort((a, b) => a.length - b.length)[0];
  }
  if (wide.type && wide.type !== narrow.type && !(wide.type === 'number' && narrow.type === 'integer')) {
    return [`${path} does not take ${narrow.type ?? 'anything'}`];
  }

  const choicesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  const lacksChoice =
    choicesOf(wide) &&
    !(ignoresChoices && wide.enum) &&
    !choicesOf(narrow)?.every((each) => choicesOf(wide).includes(each));
  const tighter = [
    ...['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'].filter(
      (limit) => wide[limit] < (narrow[limit] ?? Infinity),
    ),
    ...['minimum', 'exclusiveMinimum', 'minLength', 'minItems'].filter(
      (limit) => wide[limit] > (narrow[limit] ?? -Infinity),
    ),
    ...['pattern', 'format'].filter((rule) => wide[rule] && wide[rule] !== narrow[rule]),
    ...(lacksChoice ? ['choice'] : []),
  ];
  return [
    ...tighter.map((rule) => `${path} has a tighter ${rule}`),
    ...(wide.required ?? [])
      .filter((name) => !narrow.required?.includes(name))
      .map((name) => `${path}.${name} may be missing`),
    ...Object.entries(narrow.properties ?? {}).flatMap(([name, schema]) => {
      if (wide.properties?.[name]) return inside(wide.properties[name], schema, `.${name}`);
      return ignoresChoices ? [] : [`${path}.${name} is no longer read`];
    }),
    ...['items', 'additionalProperties'].flatMap((part) =>
      wide[part] && narrow[part] ? inside(wide[part], narrow[part], '[]') : [],
    ),
  ];
}

/** Each type of event, in the shape that is stored: what its schema gives, where a default is always present. */
export function eventsIn(streams) {
  function override({ zodSchema, jsonSchema }) {
    if (jsonSchema.format) delete jsonSchema.pattern;
    if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    if (isPersonal(zodSchema)) jsonSchema.personal = true;
  }
  const entries = streams.flatMap(({ kind, events, upcasts }) =>
    Object.entries(events).map(([type, schema]) => {
      const shape = {
        ...z.toJSONSchema(schema, { io: 'output', unrepresentable: 'any', override }),
        $schema: undefined,
      };
      return [type, { kind, version: 1 + (upcasts[type]?.length ?? 0), shape }];
    }),
  );
  return JSON.parse(JSON.stringify(Object.fromEntries(entries)));
}

/** Each place in a schema that is not an object, an array or a union, with its path. */
function leavesOf(schema, path) {
  const parts = [
    ...(schema.anyOf ?? schema.oneOf ?? []).map((option) => [option, path]),
    ...Object.entries(schema.properties ?? {}).map(([name, field]) => [field, `${path}.${name}`]),
    ...(schema.items ? [[schema.items, `${path}[]`]] : []),
  ];
  return parts.length > 0 ? parts.flatMap((part) => leavesOf(...part)) : [{ ...schema, path }];
}

/** How today's schema fails what was stored under `then`. An upcast excuses a new shape, but not a field put in clear. */
export function breaksInEvent(type, then, now) {
  if (now?.kind !== then.kind) return [`${type} is gone`];
  const [old, current] = [then, now].map(({ shape }) => leavesOf(shape, type));
  const personalAt = (leaves, path) => leaves.filter((leaf) => leaf.path === path && leaf.personal).length;
  const exposed = current.map(({ path }) => path).filter((path) => personalAt(current, path) < personalAt(old, path));
  // An upcast may rename a field, so a personal one must not go while text in clear arrives.
  const personalIn = (leaves) => leaves.filter((leaf) => leaf.personal).length;
  const isNewText = ({ path, type, personal }) =>
    !personal && [type].flat().includes('string') && !old.some((leaf) => leaf.path === path);
  if (personalIn(current) < personalIn(old)) exposed.push(...current.filter(isNewText).map(({ path }) => path));
  return [
    ...(now.version > then.version ? [] : shortfalls(now.shape, then.shape, type)),
    ...[...new Set(exposed)].map((path) => `${path} is no longer personal`),
  ];
}

/** What a caller depends on in each operation of an OpenAPI document. */
export function callsIn({ paths }) {
  const essence = ({ description, parameters, requestBody, responses }) => {
    const own = parameters.filter((parameter) => parameter.in !== 'header');
    const address = {
      type: 'object',
      properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
      required: own.filter(({ required }) => required).map(({ name }) => name),
    };
    const schemasIn = (content = {}) =>
      Object.fromEntries(Object.entries(content).map(([type, { schema }]) => [type, schema]));
    return {
      access: description,
      takes: { address, ...schemasIn(requestBody?.content) },
      gives: schemasIn(responses[200].content),
    };
  };
  // A format says all that its long pattern does.
  const brief = (value) =>
    JSON.parse(
      JSON.stringify(value, (_, part) => (typeof part?.format === 'string' ? { ...part, pattern: undefined } : part)),
    );
  return Object.fromEntries(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path}`,
        brief(essence(operation)),
      ]),
    ),
  );
}

/** How a call has broken a program that was written for `then`. An answer may gain fields and choices. */
export function breaksIn(name, then, now) {
  if (!now) return [`${name} is gone`];
  const flagsIn = ({ access }) => /^Needs one of: (.*)\.$/.exec(access)?.[1].split(', ');
  const isAsOpen =
    now.access === then.access ||
    (flagsIn(then) &&
      (now.access === 'Needs a session.' || flagsIn(then).every((flag) => flagsIn(now)?.includes(flag))));
  return [
    ...(isAsOpen ? [] : [`${name} is open to fewer`]),
    ...Object.entries(then.takes).flatMap(([part, schema]) =>
      shortfalls(now.takes[part] ?? { type: 'null' }, schema, `${name} input`),
    ),
    ...Object.entries(then.gives).flatMap(([type, schema]) =>
      shortfalls(schema, now.gives[type] ?? { type: 'null' }, `${name} answer`, { ignoresChoices: true }),
    ),
  ];
}
