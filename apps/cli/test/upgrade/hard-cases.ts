import { SANDBOX } from '#demo/domain';
import * as identity from '#identity/contract';
import { postFhir, postHl7, uploadFile, withdrawImport, listImports } from '#intake/contract';
import { attachToIpu, extendIpu, getIpu, getIpuAttachment, requestIpu, setIpuApproval } from '#ipu/contract';
import { ERASED, PRIVILEGES } from '#kernel';
import { findByNumber, getChart, mergePatients } from '#patients/contract';
import { eventually } from '#testing/client';
import { IPU_REQUEST, WARD_LIST } from '#testing/samples';
import { confirmErasure, listDisposals, requestErasure } from '#upkeep/contract';
import { newPerson, skipMinutes } from '../../../../libs/identity/test/accounts.js';
import { appCode } from '../../../../libs/identity/test/people.js';
import { hl7, segment } from '../../../../libs/intake/test/messages.js';

const DAY_MINUTES = 24 * 60;

/** An approval that ran out, and was extended ten days later. It moves the clock on, so it comes first. */
export async function extendAfterExpiry(app) {
  const week = { approvalDuration: 7, durationUnits: 'days' };
  const request = { ...IPU_REQUEST, ...week, patientNumber: 'LAPSED', costDollars: 700 };
  const { id } = await (await app.as('sandbox')).call(requestIpu, request);
  await (await app.as('sandbox-approver')).call(setIpuApproval, { id, approved: true });
  skipMinutes(app, 17 * DAY_MINUTES);
  const due = () => app.sql('select from outbox where finished_at is null and due_at < $1', [app.platform.clock.now()]);
  await app.platform.progress.catchUp();
  await eventually(async () => (await due()).length === 0 || Promise.reject(new Error('Jobs are due.')));
  await (await app.as('sandbox-approver')).call(extendIpu, { id, ...week });
  return { call: getIpu, input: { id } };
}

/** Someone with a password, an authenticator and recovery codes. */
export async function enrol(app) {
  const user = await newPerson(app, PRIVILEGES);
  const { secret } = await user.call(identity.setUpAuthenticator);
  const token = appCode(secret, app.platform.clock.now());
  const { recoveryCodes } = await user.call(identity.confirmAuthenticator, { token });
  return { user, email: user.email, authenticatorSecret: secret, recoveryCode: recoveryCodes[0] };
}

/** What an upgrade could most easily lose or misread. Returns the queries that show it. */
export async function addHardCases(app, user) {
  const colleague = await app.newUser(PRIVILEGES);
  const upload = (kind, ...lines) =>
    user.call(uploadFile, { kind, wait: true, confirm: true }, { file: lines.join('\n') });
  const feed = (type, time, number, ...segments) =>
    user.send(
      postHl7,
      {},
      {
        file: hl7(
          type,
          `20260701${time}`,
          number + time,
          `PID|||${number}^^^^MR||Testcase^Foxtrot||19600101|F`,
          ...segments,
        ),
      },
    );
  async function idOf(number) {
    await app.platform.progress.catchUp();
    return (await user.call(findByNumber, { number })).patient.id;
  }

  await upload('ward-list', WARD_LIST.csv);
  await upload('ward-list', 'patient_number,ward,allergies', 'KEPT,West,Penicillin (anaphylaxis)', 'MERGED,West,NKDA');
  await user.call(mergePatients, { id: await idOf('MERGED'), intoId: await idOf('KEPT') });

  // One stay, order, dose and result, each told by a feed and again by a file.
  const visit = (ward) => segment('PV1', { 2: 'I', 3: ward, 19: 'V1', 44: '202607010800' });
  await feed('ADT^A01', '0800', 'TWICE', visit('East'));
  await feed('RDE^O11', '0900', 'TWICE', 'ORC|NW|R1', 'RXE||^Meropenem|1||g', 'TQ1|||Q8H||||202607010900', 'RXR|IV');
  await feed('RAS^O17', '1200', 'TWICE', 'ORC|RE|R1', 'RXA|0|1|202607011000||^Meropenem|1|g', 'RXR|IV');
  await feed(
    'ORU^R01',
    '1300',
    'TWICE',
    'OBR|1||L1|UEC|||202607010830',
    'OBX|1|NM|2160-0^Creatinine^LN||95|umol/L|||||F',
  );
  await upload('stays', 'patient_number,admitted,discharged,ward', 'TWICE,1/7/2026,3/7/2026,East');
  await upload(
    'orders',
    'patient_number,drug,dose,unit,route,frequency,start',
    'TWICE,Meropenem,1,g,IV,8-hourly,1/7/2026 09:00',
  );
  await upload(
    'administrations',
    'patient_number,drug,dose,unit,route,given,status',
    'TWICE,Meropenem,1,g,IV,1/7/2026 10:00,Given',
    'TWICE,Meropenem,1,g,IV,1/7/2026 18:00,Held',
  );
  await upload('results', 'patient_number,test,value,unit,taken', 'TWICE,Creatinine,95,umol/L,1/7/2026 08:30');
  await upload(
    'cultures',
    'patient_number,collected,specimen,organism,antimicrobial,interpretation',
    'TWICE,1/7/2026 08:10,Blood,E. coli,Ceftriaxone,R',
  );
  await upload('dispensing', 'month,ward,drug,strength,route,quantity', '2026-07,East,Meropenem,1 g,IV,20');
  await user.send(postHl7, {}, { file: hl7('ADT^A02', '202607011400', 'HELD', 'PID|||TWICE^^^^MR', 'PV1||I') });

  const patient = { resourceType: 'Patient', id: 'twice', identifier: [{ value: 'TWICE' }] };
  await user.call(postFhir, {}, { file: JSON.stringify(patient) });

  const { id: importId } = await upload(
    'results',
    'patient_number,test,value,unit,taken',
    'KEPT,Creatinine,999,umol/L,1/7/2026 08:30',
  );
  await user.call(withdrawImport, { id: importId });
  const isWithdrawn = async () =>
    (await user.call(listImports, {})).imports.some(({ id, status }) => id === importId && status === 'withdrawn');
  await eventually(async () => (await isWithdrawn()) || Promise.reject(new Error('It is not withdrawn.')));

  const ipu = await user.call(requestIpu, { ...IPU_REQUEST, patientNumber: 'KEPT' });
  await user.call(attachToIpu, { id: ipu.id, kind: 'evidence' }, { file: '%PDF- a scanned letter' });
  const [{ fileId }] = (await user.call(getIpu, { id: ipu.id })).attachments;

  await upload('stays', 'patient_number,family_name,admitted,discharged', 'GONE,Erasable,1/3/2020,5/3/2020');
  const erasedIpu = await user.call(requestIpu, { ...IPU_REQUEST, patientNumber: 'GONE' });
  const erased = await idOf('GONE');
  await colleague.call(requestErasure, { patientNumber: 'GONE', reason: 'Court order' });
  await user.call(confirmErasure, { id: erased });
  const isErased = async () => (await user.call(getIpu, { id: erasedIpu.id })).reasons === ERASED;
  await eventually(async () => (await isErased()) || Promise.reject(new Error('It is not erased.')));

  const patientIds = [erased, ...(await Promise.all(['KEPT', 'TWICE', '0012345', 'C3'].map(idOf)))];
  return [
    ...patientIds.map((id) => ({ call: getChart, input: { id } })),
    ...[ipu, erasedIpu].map(({ id }) => ({ call: getIpu, input: { id } })),
    { call: getIpuAttachment, input: { id: ipu.id, fileId } },
    { call: findByNumber, input: { number: 'MERGED' } },
    { call: listDisposals, input: { healthServiceId: SANDBOX.id } },
  ];
}
