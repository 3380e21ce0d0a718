import { randomUUID } from 'node:crypto';
import { addCarePoint, setPlanSettings } from '#care-plans/contract';
import { postMessage } from '#chat/contract';
import { Dice, emailOf } from '#demo/domain';
import { postHl7, uploadFile } from '#intake/contract';
import { addIpuNote, requestIpu, setIpuApproval } from '#ipu/contract';
import { getPathwayVersion } from '#pathways/contract';
import { findPatients } from '#patients/contract';
import { pause } from '#platform/time';
import { wardLists } from '#stewardship/contract';
import { IPU_REQUEST } from '#testing/samples';
import type { Ground } from './ground.js';
import type { Ledger } from './ledger.js';

type Task = (ground: Ground, ledger: Ledger) => Promise<unknown>;

let patientsMade = 0;
const newNumber = () => `D${String(++patientsMade).padStart(6, '0')}`;

export async function newIpu({ user }: Ground, ledger: Ledger, changes = {}) {
  const recorded = await ledger.marked('An IPU request', (mark) =>
    ledger.call(user, requestIpu, { ...IPU_REQUEST, patientNumber: newNumber(), reasons: mark(), ...changes }),
  );
  ledger.ipus.set(recorded.id, performance.now());
  return recorded;
}

export const addNote = ({ user }: Ground, ledger: Ledger, id: string) =>
  ledger.marked('A note', (mark) => ledger.call(user, addIpuNote, { id, updatedNote: mark() }));

const ipu: Task = async (ground, ledger) => {
  const { id } = await newIpu(ground, ledger);
  await addNote(ground, ledger, id);
  await ledger.marked('An approval', (mark) =>
    ledger.call(ground.approver, setIpuApproval, { id, approved: true, comment: mark() }),
  );
  ledger.owedMail.push({ to: emailOf('sandbox'), words: ['was approved', id] });
};

/** Returns the patient's number. */
function admit({ user }: Ground, ledger: Ledger): Promise<string> {
  return ledger.marked('An HL7 admission', async (mark) => {
    const [number, sent] = [newNumber(), new Date().toISOString().replace(/\D/g, '').slice(0, 14)];
    const header = `MSH|^~\\&|PAS|General|Wardlight||${sent}+0000||ADT^A01|${number}|P|2.5`;
    const file = [header, `PID|||${number}||${mark()}^Alfa`, 'PV1||I|North'].join('\r');
    const { body } = await ledger.persist(user, postHl7, {}, { file });
    if (!body.includes('MSA|AA')) throw new Error(`An admission was answered with ${body}`);
    return number;
  });
}

/** Each list for a ward replaces the one before. */
export const wardList = ({ user }: Ground, ledger: Ledger, ward = 'South') =>
  ledger.marked('A row of an upload', async (mark) => {
    const numbers = Array.from({ length: 4 }, newNumber);
    const rows = numbers.map((number) => `${number},${ward},${mark()},Meropenem,1,g,IV`);
    const file = ['patient_number,ward,family_name,drug,dose,unit,route', ...rows].join('\n');
    const { id } = await ledger.call(user, uploadFile, { kind: 'ward-list', confirm: true }, { file });
    return { id, numbers };
  });

const chat: Task = ({ user }, ledger) =>
  ledger.marked('A chat message', (mark) =>
    ledger.call(user, postMessage, { channel: 'service:general', text: mark(), key: randomUUID() }),
  );

const careTrigger: Task = async (ground, ledger) => {
  const { user } = ground;
  const number = await admit(ground, ledger);
  const find = async () => (await ledger.call(user, findPatients, { text: number })).patients[0]?.id;
  let patientInfoID = await find();
  for (let tries = 0; !patientInfoID && tries < 300; tries++) patientInfoID = await pause(300).then(find);
  if (!patientInfoID) throw new Error('An admitted patient was never found.');

  const email = emailOf(number.toLowerCase());
  const reach = { email, timeZone: 'UTC', quietFrom: '00:00', quietUntil: '00:00', team: 'amsTeam' } as const;
  await ledger.call(user, setPlanSettings, { patientInfoID, ...reach });
  const now = new Date().toISOString();
  const when = { kind: 'at', day: now.slice(0, 10), time: now.slice(11, 16) } as const;
  await ledger.marked('A care point', (mark) =>
    ledger.call(user, addCarePoint, {
      patientInfoID,
      newCarePoint: { type: 'customReminder', title: mark(), triggers: [{ when, action: { kind: 'message' } }] },
    }),
  );
  ledger.owedMail.push({ to: email, words: [] });
};

export const read: Task = async ({ user, pathwayId }, ledger) => {
  await ledger.call(user, wardLists.antimicrobial.main.call, {});
  await ledger.call(user, getPathwayVersion, { id: pathwayId, number: 1 });
};

/** Each task, with its mean pause in milliseconds. */
const TASKS: [Task, number][] = [
  [ipu, 1200],
  [admit, 800],
  [wardList, 3000],
  [chat, 250],
  [careTrigger, 2500],
  [read, 600],
];

/** Mixed work, until it is closed. Whatever is under way then is seen through. */
export function startWork(ground: Ground, ledger: Ledger, seed: number) {
  const stop = new AbortController();
  const running = TASKS.map(async ([task, pauseMs], index) => {
    const dice = new Dice(seed + index + 1);
    while (!stop.signal.aborted) {
      await task(ground, ledger).catch((error: unknown) => ledger.faults.add((error as Error).message));
      await pause(dice.between(0, 2 * pauseMs), stop.signal);
    }
  });
  return {
    async close() {
      stop.abort();
      await Promise.all(running);
    },
  };
}
