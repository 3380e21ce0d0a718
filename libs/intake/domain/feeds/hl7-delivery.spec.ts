import { acknowledgements, batchIn, characterSetOf, readHl7 } from '#intake/domain/feeds';
import { CONVENTIONS, hl7 } from '../../test/messages.js';

const message = (id, ...segments) => hl7('ADT^A28', '20270203', id, 'PID|||A1', ...segments);
const withHeader = (rest) => message('1').replace('|2.5', `|2.5${rest}`);

it.each([
  ['', '', 'AA', 'AE'],
  ['AL', 'NE', 'CA', 'CE'],
  ['al', 'ne', 'CA', 'CE'],
  ['AL', '', 'CA', 'CE'],
  ['AL', 'AL', 'CA AA', 'CE'],
  ['NE', 'AL', 'AA', 'AE'],
  ['ER', 'NE', '', 'CE'],
  ['SU', 'ER', 'CA', 'AE'],
  ['NE', 'NE', '', ''],
])('answers MSH-15 "%s" and MSH-16 "%s" with "%s", or "%s" on failure', (accept, application, ...expected) => {
  const codes = (outcome) =>
    acknowledgements(withHeader(`|||${accept}|${application}`), outcome)
      .map((ack) => /MSA\|(\w+)\|1/.exec(ack)[1])
      .join(' ');
  expect([codes('AA'), codes('AE')]).toEqual(expected);
});

it('dates an acknowledgement with its offset', () =>
  expect(acknowledgements(message('1'), 'AA')[0].split('|')[6]).toMatch(/^\d{14}\+0000$/));

it.each([
  ['', undefined],
  ['ASCII', undefined],
  ['8859/1', 'windows-1252'],
  ['8859/2', 'iso-8859-2'],
  ['UNICODE UTF-8', 'utf-8'],
])('reads MSH-18 "%s" as %s', (declared, name) => expect(characterSetOf(withHeader(`||||||${declared}`))).toBe(name));

it('does not guess at an unknown character set', () =>
  expect(() => characterSetOf(withHeader('||||||KLINGON'))).toThrow('unknown character set'));

it.each(['T', 'D', 'T^T', 't'])('refuses a message whose MSH-11 is %s', (id) =>
  expect(() => readHl7(message('1').replace('|P|', `|${id}|`), CONVENTIONS)).toThrow('test or training'),
);

it.each([
  ['segments', '\rZ'.repeat(2_000_000)],
  ['separators', `\rZZZ${'|^'.repeat(2_000_000)}`],
  ['hexadecimal escapes', `\rZZZ|${'\\XE9\\'.repeat(6000)}`],
])('counts its %s before it parses them', (part, rest) =>
  expect(() => readHl7(message('1') + rest, CONVENTIONS)).toThrow(new RegExp(`at most [\\d,]+ ${part}`)),
);

describe('a batch', () => {
  const header = (name) => `${name}|^~\\&|PAS|General|Wardlight||20270203||||B7`;
  const batch = (...lines) => batchIn(lines.join('\r\n'));

  it('gives its messages, and is answered as a batch', () => {
    const { messages, answer } = batch(
      header('FHS'),
      header('BHS'),
      message('1'),
      message('2'),
      'BTS|2',
      header('BHS'),
      message('3'),
      'BTS|1',
      'FTS|2',
    );
    expect(messages.map((each) => each.trim())).toEqual(['1', '2', '3'].map((id) => message(id)));
    expect(answer(['one\r'])).toMatch(
      /^FHS\|.*\rBHS\|\^~\\&\|Wardlight\|\|PAS\|General\|{6}B7\rone\rBTS\|1\rFTS\|1\r$/,
    );
    expect(batch(message('1'))).toBeUndefined();
  });

  it.each([
    ['counts 2 messages', [header('BHS'), message('1'), 'BTS|2']],
    ['belongs to no message', [header('BHS'), 'PID|||A1', message('1')]],
    ['at most 2,000', Array(2001).fill(message('1'))],
  ])('is refused if it %s', (reason, lines) => expect(() => batch(...lines)).toThrow(reason));
});
