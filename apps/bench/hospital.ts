import { BACKGROUND, Dice, INFECTIONS } from '#demo/domain';
import { uploadFile } from '#intake/contract';
import { HOUR_MS, instantAt, keysOf } from '#kernel';
import type { Client } from '#testing/client';

const TESTS = {
  Creatinine: [60, 220, 'umol/L'],
  CRP: [5, 200, 'mg/L'],
  WCC: [4, 18, '10^9/L'],
  Platelets: [180, 300, '10^9/L'],
} as const;

/** Every bed is full. Four in ten patients are on an antimicrobial, and each has had bloods on up to four days. */
function hospital(beds: number) {
  const dice = new Dice(7);
  const ago = (hours: number) => instantAt(Date.now() - hours * HOUR_MS);
  const files = {
    'ward-list': [
      'patient_number,ward,bed,family_name,date_of_birth,sex,admitted,weight_kg,height_cm,allergies,drug,dose,unit,route,frequency,start,indication',
    ],
    results: ['patient_number,test,value,unit,taken'],
    cultures: ['patient_number,collected,specimen,organism,antimicrobial,interpretation'],
  };
  for (let bed = 0; bed < beds; bed++) {
    const [number, hours] = [String(9_000_000 + bed), dice.between(2, 200)];
    const person = [
      number,
      `Ward ${Math.floor(bed / 30)}`,
      bed % 30,
      'Testcase',
      `${dice.between(1935, 2000)}-03-04`,
      dice.pick(['F', 'M']),
    ];
    person.push(
      ago(hours),
      dice.between(45, 125),
      dice.between(150, 190),
      dice.chance(12) ? 'Penicillin (rash)' : 'NKDA',
    );
    const illness = dice.chance(40) ? dice.pick(INFECTIONS) : undefined;
    const background = BACKGROUND.filter(([percent]) => dice.chance(percent)).map(([, choices]) => dice.pick(choices));
    const orders = [...background, ...(illness?.first ?? [])].map((order) => [
      ...order,
      ago(hours),
      `"${illness?.indication ?? ''}"`,
    ]);
    files['ward-list'].push(
      ...(orders.length > 0 ? orders : [Array<string>(7).fill('')]).map((order) => [...person, ...order].join()),
    );
    for (let back = 1; back < Math.min(hours, 96); back += 24) {
      for (const [test, [least, most, unit]] of Object.entries(TESTS))
        files.results.push([number, test, dice.between(least, most), unit, ago(back)].join());
    }
    files.results.push(
      `${number},Temperature,${dice.between(362, 386) / 10},C,${ago(1)}`,
      `${number},Heart rate,${dice.between(60, 110)},bpm,${ago(1)}`,
    );
    const isolate =
      illness && dice.chance(50) && `${number},${ago(hours)},${dice.pick(['Blood', 'Urine'])},Escherichia coli`;
    if (isolate)
      files.cultures.push(
        ...['CRO', 'CZO', 'GEN', 'MEM'].map((code) => `${isolate},${code},${dice.chance(85) ? 'S' : 'R'}`),
      );
  }
  return files;
}

export async function fillBeds(user: Client, beds: number): Promise<void> {
  const files = hospital(beds);
  for (const kind of keysOf(files)) {
    const { rejected } = await user.call(uploadFile, { kind, wait: true }, { file: files[kind].join('\n') });
    if (rejected.length > 0) throw new Error(`The ${kind} file was refused: ${JSON.stringify(rejected[0])}`);
  }
}
