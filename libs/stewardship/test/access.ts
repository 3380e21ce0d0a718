import { requestIpu } from '#ipu/contract';
import { addToDay } from '#kernel';
import * as calls from '#stewardship/contract';
import { CANARY, sample } from '#testing/access';
import { IPU_REQUEST, admit, uploadWardList } from '#testing/samples';

export default async ({ app, owner }) => {
  const patientNumber = `${CANARY}-watched`;
  const patientId = await admit(owner, patientNumber, 'Meropenem', 'Warfarin', 'Fentanyl');
  const unflagged = ['Amoxicillin', 'Clopidogrel', 'Codeine', 'Senna', 'Paracetamol'];
  const rows = unflagged.map((drug) => `${CANARY}-other,Quiet,${drug},Dental abscess`);
  await uploadWardList(owner, ['patient_number,ward,drug,indication', ...rows].join('\n'));
  const infected = `${CANARY}-infected`;
  const withChecklist = { drugClass: 'antimicrobial', patientId: await admit(owner, infected, 'Flucloxacillin') };
  const culture = `${infected},${app.context().now},Blood,Staphylococcus aureus`;
  await uploadWardList(owner, `patient_number,collected,specimen,organism\n${culture}`, { kind: 'cultures' });
  const idOf = async (call, input) => (await owner.call(call, input)).id;
  const why = CANARY;

  const advice = (drugClass) => ({ patientId, drugClass, reason: 'cease', note: CANARY, prescriberId: owner.id });
  const [id] = await Promise.all(
    Object.keys(calls.PROGRAMMES).map((each) => idOf(calls.recordIntervention, advice(each))),
  );
  const wanted = { patientNumber, drug: 'Meropenem', indication: CANARY, days: 3 };
  const { id: approvalId, code } = await owner.call(calls.requestApproval, wanted);
  const findings = { patientId, drug: 'meropenem', score: 1, compliance: 'local', note: CANARY };
  const vte = { patientId, risk: 'low', bleedingRisk: 'low', prophylaxis: 'notNeeded', note: CANARY };
  const task = { patientId, task: 'discharge', isDone: false, note: CANARY };
  const taskId = await idOf(calls.recordTask, task);
  const onRound = { drugClass: 'antimicrobial', patientId };
  const { key } = (await owner.call(calls.pharmacyList.call)).rows.find((row) => row.id === patientId).flags.at(-1);
  const flag = { drugClass: 'general', patientId, key, why };
  const conditions = [{ kind: 'drug', words: 'meropenem', route: 'any', fromDay: 1 }];
  const rule = { drugClass: 'antimicrobial', title: CANARY, conditions, reason: 'cease', weight: 10, isOn: true };
  await owner.call(calls.saveOwnRule, rule);
  const [ownRule] = (await owner.call(calls.getStewardshipSettings)).ownRules;
  for (const id of Object.keys(calls.PROGRAMMES))
    await owner.call(calls.listPresence, { id, tab: taskId, at: patientId });
  await app.sql(`update presence set seen_at = now() + interval '1 day' where tab = $1`, [taskId]);
  const closedDays = [0, 1].map((days) => addToDay(app.context().now.slice(0, 10), { days }));

  return [
    sample(calls.recordIntervention, { ...advice('antimicrobial'), prescriberId: null }),
    sample(calls.listPatientInterventions, { id: patientId }),
    sample(calls.listPrescribers, {}),
    sample(calls.recordOutcome, { id, outcome: 'accepted' }),
    sample(calls.retractIntervention, { id, why }),
    sample(calls.setTeamHours, { from: '08:00', until: '17:00', atWeekends: false, closedDays }),
    // The stranger's own service would show its own copy of a canary, so these hold none.
    sample(calls.requestApproval, { ...wanted, patientNumber: 'A1', indication: 'Sepsis' }),
    sample(calls.addExternalCode, { ...wanted, patientNumber: 'A1', indication: 'Sepsis', approver: 'On call' }),
    sample(calls.takeEmergencyCode, { ...wanted, patientNumber: 'A1', indication: 'Sepsis' }),
    sample(calls.checkCode, { code }),
    sample(calls.grantApproval, { id: approvalId }),
    sample(calls.extendApproval, { id: approvalId, days: 1 }),
    sample(calls.askForExtension, { id: approvalId }),
    sample(calls.declineApproval, { id: approvalId, why }),
    sample(calls.revokeApproval, { id: approvalId, why }),
    sample(calls.assessAppropriateness, findings),
    sample(calls.listAppropriateness, { id: patientId }),
    sample(calls.retractAppropriateness, { id: await idOf(calls.assessAppropriateness, findings), why }),
    sample(calls.assessVte, vte),
    sample(calls.retractVteAssessment, { id: await idOf(calls.assessVte, vte), why }),
    sample(calls.recordTask, task),
    sample(calls.completeTask, { id: taskId }),
    sample(calls.retractTask, { id: taskId, why }),
    ...[calls.claimPatient, calls.releasePatient, calls.reviewPatient].map((call) => sample(call, onRound)),
    ...[calls.snoozePatient, calls.wakePatient, calls.removePatient].map((call) => sample(call, onRound)),
    ...[calls.getListRow, calls.listEarlierNotes, calls.getStayTimeline].map((call) => sample(call, onRound)),
    sample(calls.getIpuChecks, { id: await idOf(requestIpu, { ...IPU_REQUEST, patientNumber, drug: CANARY }) }),
    sample(calls.addPatient, { ...onRound, why }),
    sample(calls.writeHandover, { ...onRound, note: CANARY }),
    sample(calls.seeFlags, { ...onRound, keys: [key] }),
    sample(calls.listAlerts, {}),
    sample(calls.dismissFlag, flag),
    sample(calls.restoreFlag, flag),
    sample(calls.tickChecklistItem, { ...withChecklist, key: 'aureus:echo' }),
    sample(calls.untickChecklistItem, { ...withChecklist, key: 'aureus:echo' }),
    sample(calls.listPresence, { id: 'antimicrobial', tab: patientId }),
    sample(calls.getStewardshipSettings, {}),
    sample(calls.tuneRule, { rule: 'levelDue', isOn: true, weight: 55, thresholds: [] }),
    sample(calls.previewRule, rule),
    sample(calls.getRuleYields, { drugClass: 'antimicrobial' }),
    sample(calls.removeOwnRule, ownRule),
    sample(calls.saveOwnRule, rule),
    sample(calls.saveHint, { drugClass: 'opioid', hintDescription: 'Wean it', isRetired: false }),
    sample(calls.getHintUse, {}),
    ...calls.ALL_WARD_LISTS.map(({ call }) => sample(call, {})),
  ];
};
