import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { listImports, uploadFile } from '#intake/contract';
import { pause, type Teardown } from '#platform/time';
import { getReport } from '#reports/contract';
import type { Client } from '#testing/client';
import { newDatabase, temporaryFolder } from '#testing/services';
import { startDemo } from './demo-program.js';
import { liveRound } from './live.js';
import { percentile, timed } from './method.js';

const ROWS = 100_000;
const ORDERS_EACH = 20;
const DRUGS = [
  'Ceftriaxone,1,g,IV',
  'Paracetamol,1,g,PO',
  'Enoxaparin,40,mg,SC',
  'Oxycodone,5,mg,PO',
  'Senna,15,mg,PO',
];

/** In order of time, as a hospital exports them, so that each patient's rows are scattered. */
function ordersFile(prefix: string, rows: number): string {
  const timeAt = (minute: number) => new Date(Date.UTC(2021, 0, 1, 0, minute)).toISOString().slice(0, 16);
  const line = (_: unknown, row: number) =>
    `${prefix}${row % (rows / ORDERS_EACH)},${row},${DRUGS[Math.floor(row / 7) % DRUGS.length]},daily,${timeAt(row)},${timeAt(row + 4320)}`;
  return `patient_number,order_id,drug,dose,unit,route,frequency,start,stop\n${Array.from({ length: rows }, line).join('\n')}\n`;
}

async function areAnswersCurrent(user: Client): Promise<boolean> {
  const report = await user.call(getReport, { name: 'antimicrobial-use' });
  return 'caveats' in report && report.caveats.length === 0;
}

/** Until the history of uploads shows it applied, and a report that waits for its answers has come. */
async function importAll(user: Client, file: string): Promise<void> {
  const { id, rejectedCount } = await user.call(uploadFile, { kind: 'orders' }, { file });
  if (rejectedCount > 0) throw new Error('Rows were refused.');
  for (;;) {
    const upload = (await user.call(listImports)).imports.find((each) => each.id === id);
    if (upload?.status === 'applied' && (await areAnswersCurrent(user))) return;
    if (upload?.failure) throw new Error(upload.failure);
    await pause(200);
  }
}

async function copyMs(serverUrl: string, path: string): Promise<number> {
  const client = new pg.Client(await newDatabase(serverUrl));
  await client.connect();
  await client.query(`create table orders (patient text, id text, drug text, dose text, unit text, route text,
    frequency text, start timestamptz, stop timestamptz); create index on orders (patient)`);
  return timed(() => client.query(`copy orders from ${pg.escapeLiteral(path)} csv header`)).finally(() => client.end());
}

export async function measure(teardown: Teardown) {
  const { postgres, program, anonymous } = await startDemo(teardown);
  const user = await anonymous.signIn('sandbox');
  await importAll(user, ordersFile('W', ROWS / 10));

  const file = ordersFile('A', ROWS);
  const importMs = await timed(() => importAll(user, file));
  console.error(`${ROWS} rows took ${Math.round(importMs)} ms. Ten times as many come next.`);
  const folder = teardown.closing(temporaryFolder());
  chmodSync(folder.path, 0o755); // Postgres reads the file itself, and may be another user.
  writeFileSync(join(folder.path, 'orders.csv'), file);
  const floorMs = await copyMs(postgres.url, join(folder.path, 'orders.csv'));

  const { round } = await liveRound(teardown, anonymous);
  const large = ordersFile('B', ROWS * 10);
  const seen = { peakMb: 0, isOver: false };
  const watching = setInterval(() => {
    seen.peakMb = Math.max(
      seen.peakMb,
      Number(String(execFileSync('ps', ['-o', 'rss=', '-p', String(program.pid)]))) / 1024,
    );
  }, 500);
  const importing = timed(() => importAll(user, large)).finally(() => (seen.isOver = true));
  const liveTimes: number[] = [];
  while (!seen.isOver) {
    liveTimes.push(...(await round()));
    await Promise.race([importing, pause(15_000)]);
  }
  clearInterval(watching);

  return {
    rowsPerSecond: (ROWS * 1000) / importMs,
    floorRowsPerSecond: (ROWS * 1000) / floorMs,
    millionRowsPerSecond: (ROWS * 10_000) / (await importing),
    peakMb: seen.peakMb,
    liveP95Ms: percentile(liveTimes, 95),
  };
}
