/*
 * None of this text is a network address, and none can be joined into one: it holds no scheme and no "//". So whatever
 * setting it lands in, the server has nowhere to call.
 */

export const ODD_TEXT = [
  ...['', ' ', '\u0000', 'a\u0000b', '\\u0000', '\ud800', 'a\udfff', '\u007f', '\u007fabc', '\u001b[31m', '\r\n', '\t'],
  ...['\u202eevil', '\u200b', '\ufeff', '\u2028', '\uffff', '😀', 'İß', 'e\u0301\u0301', '漢字', '٣', '１２', '\u00a0'],
  ...['<script>alert(1)</script>', '"><img onerror=alert(1)>', '&lt;&#0;', ']]>', '{{7*7}}', '${7*7}', '$&$1', '%s%n'],
  ...[
    "'; drop table events; --",
    "' or '1'='1",
    '%',
    '_',
    '\\',
    '%00',
    '%E0%A4%A',
    '{"a"}',
    'a:* & !',
    '(',
    '[a-',
    '*',
  ],
  ...['=1+1', '+SUM(A1)', '@SUM(1)', '-2+3', 'a\r\nBcc: b', '..', '../..', '"', "'", ',', ';', '|^~\\&'],
  ...['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'null', 'undefined', 'NaN', 'true', '[]', '{}'],
  ...['0', '-1', '-0', '1e999', '1e-999', '0x10', '1,5', '2147483648', '99999999999999999999', '9'.repeat(400)],
];

export const ODD_DAYS = [
  ...['0000-01-01', '0001-01-01', '1849-12-31', '1900-01-01', '1970-01-01', '2024-02-29', '2027-02-30', '2038-01-19'],
  ...['2100-12-31', '9999-12-31'],
];

export const ODD_NUMBERS = [0, -1, 1, 0.5, 1e-9, 5e-324, 2 ** 15, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 1e21, 1e308];

export const WRONG_TYPES: unknown[] = [
  null,
  true,
  0,
  'text',
  [],
  {},
  [null],
  [[]],
  { length: 1e9 },
  { toString: 1, valueOf: 1 },
];

/** Stand-ins for what `JSON.stringify` cannot write. `withRawParts` puts the real thing in their place. */
export const RAW_PARTS = {
  rawDeepList: '['.repeat(50_000) + ']'.repeat(50_000),
  rawDeepObject: `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`,
  rawInfinity: '1e999',
  rawPrototype: '{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}',
};

export const withRawParts = (json: string) =>
  Object.entries(RAW_PARTS).reduce((text, [name, raw]) => text.replaceAll(`"${name}"`, raw), json);
