import { randomUUID } from 'node:crypto';
import { postMessage } from '#chat/contract';
import type { Dice } from '#demo/domain';
import { dataSources, postHl7 } from '#intake/contract';
import { ipuQueue, myIpus, requestIpu } from '#ipu/contract';
import { instantAt, type LiveList, type Patch } from '#kernel';
import { myNotifications } from '#notifications/contract';
import { findPatients, getChart } from '#patients/contract';
import { pause } from '#platform/time';
import { getReport } from '#reports/contract';
import * as stewardship from '#stewardship/contract';
import { LiveSocket } from '#testing/client';
import { IPU_REQUEST } from '#testing/samples';
import type { Caller } from '../caller.js';
import type { StaffKind } from '../state-log.js';
import type { Service } from './service.js';

const MEAN_PAUSE_MS = 30_000;
/** For each health service. Over all 20 that is five a second, or 86 a day for each bed. */
const MESSAGE_EVERY_MS = 4000;

export interface Person {
  readonly kind: StaffKind;
  readonly index: number;
  readonly service: Service;
  readonly caller: Caller;
}

const programmeOf = ({ kind }: Person): stewardship.ProgrammeClass =>
  kind === 'antimicrobial' || kind === 'antithrombotic' || kind === 'opioid' ? kind : 'general';

/** Every other steward is on the "other" list. Doctors watch no ward list, and see patients of any ward. */
const wardListOf = (person: Person) => stewardship.listOf(programmeOf(person), person.index % 2 ? 'other' : 'main');

/** Doctors are on Home, and the others on a ward list. In each team one also has the team's queues open. */
function screensOf(person: Person): LiveList[] {
  if (person.kind === 'doctor') return [myIpus, stewardship.myAdvice];
  const queues: LiveList[] = [stewardship.interventionLists[programmeOf(person)]];
  if (person.kind === 'pharmacist') queues.push(ipuQueue);
  if (person.kind === 'antimicrobial') queues.push(stewardship.approvalList);
  const viewers = stewardship.listViewers[programmeOf(person)];
  return [wardListOf(person).live, viewers, dataSources, ...(person.index === 0 ? queues : [])];
}

export async function connect(person: Person) {
  const { service, caller } = person;
  const connection = await LiveSocket.connect(caller.url, caller.headers, { service: service.id });
  const { socket } = connection;
  const sequences = new Map<string, number>();
  socket.on('patch', (patch) => {
    const last = sequences.get(patch.list);
    if (last !== undefined && patch.sequence !== last + 1) service.tally.fail(`${patch.list} missed a patch.`);
    if (patch.stale) service.tally.fail(`${patch.list} went stale.`);
    sequences.set(patch.list, patch.sequence);
    service.hear(person, patch as Patch<stewardship.ListRow>);
  });
  socket.on('ended', (list) => service.tally.fail(`The watch of ${list} was ended.`));
  socket.on('disconnect', (why) => why === 'io client disconnect' || service.tally.fail(`A socket was lost: ${why}`));

  for (const list of [myNotifications, ...screensOf(person)]) {
    const answer = await socket.emitWithAck('watch', list.name);
    if ('problem' in answer) throw new Error(`${list.name}: ${answer.problem.detail}`);
    if (list === wardListOf(person).live) service.enter(list.name, person, answer.rows as stewardship.ListRow[]);
  }
  return connection;
}

/** One thing that a user does about a patient of their list. About one in four is a command. */
function act(person: Person, dice: Dice, openAdvice: string[], open: (patientId: string) => void): Promise<void> {
  const { service, caller, kind } = person;
  const [list, drugClass] = [wardListOf(person).live.name, programmeOf(person)];
  const patients = service.patientsOn(list);
  if (patients.length === 0) return Promise.resolve();
  const { id: patientId, number: patientNumber } = dice.pick(patients);
  const { tally } = service;
  if (kind !== 'doctor') open(patientId);
  const command = (send: () => Promise<unknown>) => tally.time('command', send);
  const note = `Note ${randomUUID()}`;

  if (kind === 'antimicrobial' && dice.chance(3))
    return tally.time('report', () => caller.send(getReport, { name: 'antimicrobial-use' }));
  if (dice.chance(20)) return tally.time('query', () => caller.send(findPatients, { text: patientNumber }));
  if (dice.chance(kind === 'doctor' ? 85 : 45))
    return tally.time('query', () => caller.send(getChart, { id: patientId }));

  if (kind === 'doctor') {
    if (dice.chance(20)) return command(() => caller.send(requestIpu, { ...IPU_REQUEST, patientNumber }));
    const wanted = { patientNumber, drug: 'Meropenem', indication: 'Sepsis', days: 3 };
    if (dice.chance(40)) return command(() => caller.call(stewardship.takeEmergencyCode, wanted));
    return command(() => caller.call(postMessage, { channel: 'service:general', text: note, key: randomUUID() }));
  }
  if (dice.chance(30)) return command(() => caller.call(stewardship.reviewPatient, { drugClass, patientId }));
  const id = dice.chance(50) ? openAdvice.shift() : undefined;
  if (id) return command(() => caller.call(stewardship.recordOutcome, { id, outcome: 'accepted' }));

  service.expect(list, patientId, note);
  if (dice.chance(40)) return command(() => caller.call(stewardship.writeHandover, { drugClass, patientId, note }));
  return command(async () => {
    const advice = { patientId, drugClass, reason: 'cease', note } as const;
    openAdvice.push((await caller.call(stewardship.recordIntervention, advice)).id);
  });
}

/** Starts `step` at its own times, however long the last one takes, so that a slow server is not spared any. */
async function repeat(gapMs: () => number, firstMs: number, over: AbortSignal, step: () => Promise<void>) {
  let last = Promise.resolve();
  for (await pause(firstMs, over); !over.aborted; await pause(gapMs(), over)) last = step();
  await last;
}

export async function work(person: Person, dice: Dice, over: AbortSignal): Promise<void> {
  const { service, caller } = person;
  const openAdvice: string[] = [];
  const thinking = () => -MEAN_PAUSE_MS * Math.log(dice.between(1, 10_000) / 10_000);
  const { listPresence } = stewardship;
  const here = { id: programmeOf(person), tab: randomUUID(), at: null as string | null };
  const report = () => service.tally.time('presence', () => caller.send(listPresence, here));
  function open(patientId: string) {
    here.at = patientId;
    void report();
  }
  const acting = repeat(thinking, thinking(), over, () => act(person, dice, openAdvice, open));
  if (person.kind === 'doctor') return acting;
  await Promise.all([acting, repeat(() => listPresence.everyMs, dice.between(0, listPresence.everyMs), over, report)]);
}

/** A laboratory, which sends a creatinine and a white cell count of some inpatient in each message. */
export function feed({ service, caller }: Person, dice: Dice, over: AbortSignal): Promise<void> {
  async function send() {
    const { number } = dice.pick(service.patientsOn(stewardship.pharmacyList.live.name));
    const at = `${instantAt(Date.now()).slice(0, 19).replace(/\D/g, '')}+0000`;
    const segments = [
      `MSH|^~\\&|Laboratory|General|Wardlight||${at}||ORU^R01|${randomUUID()}|P|2.5`,
      `PID|||${number}^^^^MR`,
      `OBR|1||${randomUUID()}|^Bloods|||${at}`,
      `OBX|1|NM|^Creatinine||${dice.between(60, 220)}|umol/L|||||F`,
      `OBX|2|NM|^WCC||${dice.between(4, 18)}|10\\S\\9/L|||||F`,
    ];
    const answer = await caller.send(postHl7, {}, segments.join('\r'));
    if (!answer.includes('MSA|AA')) throw new Error(`A message was held: ${answer}`);
  }
  const firstMs = dice.between(0, MESSAGE_EVERY_MS);
  return repeat(
    () => MESSAGE_EVERY_MS,
    firstMs,
    over,
    () => service.tally.time('message', send),
  );
}
