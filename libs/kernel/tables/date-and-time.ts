import { isMissing } from './cell-readers.js';
import { BadCell, quoted, type Cells } from './cells.js';
import { timeOfSerial } from './serial-dates.js';

const CLOCK = /^\d{1,2}[:.]\d{2}(:\d{2}([.,]\d+)?)?( ?[ap]\.?m\.?)?( ?(z|utc|gmt|[+-][\d:]+))?$/i;

/** `8:00`, `0800`, `8am` or a spreadsheet's fraction, in a form that can follow a date. */
function timeOfDay(text: string): string | undefined {
  if (/^0([.,]\d+)?$/.test(text)) return timeOfSerial(text);
  const time = text
    .replace(/ ?(h|hrs?|hours)$/i, '')
    .replace(/^(\d{1,2})(\d{2})$/, '$1:$2')
    .replace(/^(\d{2})(\d{2})(\d{2})$/, '$1:$2:$3')
    .replace(/^(\d{1,2}) ?([ap]\.?m\.?)$/i, '$1:00 $2')
    // Databases put a time with no date on their first day.
    .replace(/^(1899-12-3[01]|1900-01-0[01]|3[01]\/12\/1899|0?[01]\/0?1\/1900)[ T]/, '');
  return CLOCK.test(time) ? time : undefined;
}

/** The cells of a date column and of its time column, as one text. */
export function joinDateAndTime(dateText: string, timeText: string, cells: Cells): string | BadCell {
  if (isMissing(timeText)) return dateText;
  const time = timeOfDay(timeText);
  if (isMissing(dateText) && time === undefined) return timeText;
  if (isMissing(dateText)) return /[1-9]/.test(time ?? '') ? new BadCell('There is a time but no date') : '';

  const date = cells.date(dateText);
  if (date instanceof BadCell) return date;
  if (date === null) return dateText;
  const joined = time === undefined ? timeText : `${date.day} ${time}`;
  const whole = cells.date(joined);
  if (whole === null || whole instanceof BadCell)
    return new BadCell(`${quoted(timeText)} is not a time of day. Write it as 14:05`);
  const midnight = cells.date(date.day);
  const agrees =
    whole.day === date.day && (date.at === whole.at || (midnight && 'at' in midnight && date.at === midnight.at));
  return agrees ? joined : new BadCell(`${quoted(dateText)} and ${quoted(timeText)} disagree`);
}
