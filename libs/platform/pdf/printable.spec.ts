import { printable } from './printable.js';

it.each([
  ['Platelets 45 × 10⁹/L', 'Platelets 45 × 10^9/L'],
  ['10¹⁰ or 10⁻³', '10^10 or 10^-3'],
  ['1.73 m², ½ tablet', '1.73 m², ½ tablet'],
  ['⅓ tablet, then 1⅛', '1/3 tablet, then 1 1/8'],
  ['5 ㎎ or 50 ㎍ or 50 μg', '5 mg or 50 µg or 50 µg'],
  ['≥ 15 → hold, −2', '>= 15 -> hold, -2'],
  ['Nguyễn Māori Zoë ﬂucloxacillin', 'Nguyen Maori Zoë flucloxacillin'],
  ['王 💊', '? ?'],
])('prints "%s" as "%s"', (text, printed) => expect(printable(text)).toBe(printed));
