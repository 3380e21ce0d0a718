import { randomUUID } from 'node:crypto';
import { postHl7, uploadFile } from '#intake/contract';
import { requestIpu } from '#ipu/contract';
import { batchesOf, daysBefore, instantAt } from '#kernel';
import { findByNumber, getChartPage } from '#patients/contract';
import type { Teardown } from '#platform/time';
import type { Client } from '#testing/client';
import { IPU_REQUEST } from '#testing/samples';
import { Caller } from './caller.js';
import { startDemo } from './demo-program.js';
import { median, timed } from './method.js';

const [SHORT, LONG] = [500, 30_000];
/** As in intensive care. */
const FACTS_A_DAY = 300;
const ROWS_IN_A_FILE = 10_000;
const [WARM_ROUNDS, ROUNDS] = [30, 100];

const TESTS = ['Temperature,37,C', 'Heart rate,80,/min', 'Respiratory rate,16,/min', 'Creatinine,90,umol/L'];
const DRUGS = ['Meropenem,1,g,IV', 'Paracetamol,1,g,PO', 'Enoxaparin,40,mg,SC', 'Pantoprazole,40,mg,IV'];

/** A stay that is 80% results, 19% doses and 1% orders, up to now. */
async function admit(user: Client, number: string, facts: number): Promise<string> {
  const [now, days] = [instantAt(Date.now()), facts / FACTS_A_DAY];
  const upload = (kind: 'stays' | 'results' | 'administrations' | 'orders', header: string, lines: string[]) =>
    user.call(uploadFile, { kind, wait: true }, { file: [`patient_number,${header}`, ...lines].join('\n') });
  const spread = (share: number, line: (index: number, ago: number) => string) =>
    Array.from(
      { length: facts * share },
      (_, index) => `${number},${line(index, days * (1 - index / (facts * share)))}`,
    );
  const at = (ago: number) => daysBefore(now, ago);
  await upload('stays', 'admitted,ward', [`${number},${at(days)},ICU`]);
  const orders = spread(0.01, (index, ago) => `${DRUGS[index % DRUGS.length]},daily,${at(ago)},${at(ago - 1)}`);
  await upload('orders', 'drug,dose,unit,route,frequency,start,stop', orders);
  const doses = spread(0.19, (index, ago) => `${DRUGS[index % DRUGS.length]},${at(ago)}`);
  await upload('administrations', 'drug,dose,unit,route,given', doses);
  const results = spread(0.8, (index, ago) => `${TESTS[index % TESTS.length]},${at(ago)}`);
  for (const some of batchesOf(results, ROWS_IN_A_FILE)) await upload('results', 'test,value,unit,taken', some);
  return (await user.call(findByNumber, { number })).patient?.id ?? '';
}

function actsOn(caller: Caller, number: string, id: string) {
  return {
    async result() {
      const at = `${instantAt(Date.now()).slice(0, 19).replace(/\D/g, '')}+0000`;
      const segments = [
        `MSH|^~\\&|Laboratory|General|Wardlight||${at}||ORU^R01|${randomUUID()}|P|2.5`,
        `PID|||${number}^^^^MR`,
        `OBR|1||${randomUUID()}|^Bloods|||${at}`,
        'OBX|1|NM|^Creatinine||95|umol/L|||||F',
      ];
      const answer = await caller.send(postHl7, {}, segments.join('\r'));
      if (!answer.includes('MSA|AA')) throw new Error(`A message was held: ${answer}`);
    },
    ipu: () => caller.call(requestIpu, { ...IPU_REQUEST, patientNumber: number }),
    page: () => caller.call(getChartPage, { id }),
  };
}

export async function measure(teardown: Teardown) {
  const { anonymous } = await startDemo(teardown);
  const user = await anonymous.signIn('sandbox');
  const caller = new Caller(user.url, user.headers);
  const short = actsOn(caller, 'SHORT', await admit(user, 'SHORT', SHORT));
  const long = actsOn(caller, 'LONG', await admit(user, 'LONG', LONG));

  const figures: Record<string, number> = {};
  const growths = [];
  for (const act of ['page', 'ipu', 'result'] as const) {
    const times: [number, number][] = [];
    while (times.length < WARM_ROUNDS + ROUNDS) times.push([await timed(short[act]), await timed(long[act])]);
    const [shortMs = NaN, longMs = NaN] = ([0, 1] as const).map((side) =>
      median(times.slice(WARM_ROUNDS).map((pair) => pair[side])),
    );
    Object.assign(figures, { [`${act}ShortMs`]: shortMs, [`${act}LongMs`]: longMs });
    growths.push(longMs / shortMs);
  }
  return { growth: Math.max(...growths), ...figures };
}
