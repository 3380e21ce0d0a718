import { DateTime } from 'luxon';
import { isActive } from '#patients/domain';
import { hl7, segment } from '../../../../libs/intake/test/messages.js';

// Words for telling one patient's story. Each is in March of a year of its own, in Perth, and times are written `day hh:mm`.

export const zone = 'Australia/Perth';
let [product, year, now, sent] = [undefined, 2040, '', 0];

export async function begin(open) {
  year++;
  product = await open(zone);
  await at('5 12:00');
}

export const local = (time) => DateTime.fromFormat(`${year} 3 ${time}`, 'yyyy M d HH:mm', { zone });
export const stamp = (time) => (time ? local(time).toFormat('yyyyMMddHHmm') : '');
export const said = (instant) => instant && DateTime.fromISO(instant, { zone }).toFormat('d HH:mm');
export const at = (time) => product.at(local((now = time)).toMillis());
/** `@5 08:00` in a file is that time, and `@5` that day. */
export const dated = (text) => text.replace(/@(\d+)/g, `$1/3/${year}`);

export const upload = (kind, ...lines) => product.upload(kind, dated(lines.join('\n')));
export const list = (...rows) => upload('ward-list', 'patient_number,ward,admitted,drug,start', ...rows);
export const doses = (...rows) =>
  upload('administrations', 'patient_number,drug,dose,unit,route,given,status', ...rows);
export const hand = (action, number, input) => product.hand(action, number, input);

export const send = (type, time, number, ...segments) =>
  product.hl7(hl7(type, stamp(time), `${sent++}`, `PID|||${number}^^^^MR`, ...segments));
export const bundle = (resource) => product.fhir(JSON.stringify(resource));
export const visit = (ward, admitted, more) =>
  segment('PV1', { 2: 'I', 3: ward, 19: 'V1', 44: stamp(admitted), ...more });
export const admit = (time) => send('ADT^A01', time, 'A', visit('North', time));
export function order(
  time,
  { control = 'NW', id = 'R1', drug = 'Meropenem|1||g', often = 'Q8H', start = time, stop = '' } = {},
) {
  const timing = `TQ1|||${often}||||${stamp(start)}|${stamp(stop)}`;
  return send('RDE^O11', time, 'A', `ORC|${control}|${id}`, `RXE||^${drug}`, timing, 'RXR|IV');
}
export const dose = (time, drug = 'Meropenem|1|g') =>
  send('RAS^O17', time, 'A', 'ORC|RE|R1', `RXA|0|1|${stamp(time)}||^${drug}`, 'RXR|IV');

export const chart = (number = 'A') => product.chart(number);
export const totals = () => product.totals();
export const rows = async () =>
  (await product.list()).map(({ number, ward, drugs }) => [number, ward, ...drugs.toSorted()].join(' ')).sort();
export const stays = async () =>
  (await chart()).stays.map(({ admitted, discharged }) => `${said(admitted?.at)} to ${said(discharged?.at)}`);
export const active = async (time = now) =>
  (await chart()).orders
    .filter((each) => isActive(each, local(time).toUTC().toISO(), zone))
    .map(({ drugText, dose }) => `${drugText} ${dose ?? ''}`.trim())
    .sort();
