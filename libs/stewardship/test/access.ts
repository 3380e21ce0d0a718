import * as calls from '#stewardship/contract';
import { CANARY, sample } from '#testing/access';
import { admit } from '#testing/samples';

export default async ({ owner }) => {
  const patientNumber = `${CANARY}-watched`;
  const patientId = await admit(owner, patientNumber, 'Meropenem', 'Warfarin', 'Fentanyl');
  await admit(owner, `${CANARY}-other`, 'Amoxicillin', 'Clopidogrel', 'Codeine');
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
  const lists = Object.values(calls.wardLists).flatMap(Object.values);

  return [
    sample(calls.recordIntervention, { ...advice('antimicrobial'), prescriberId: null }),
    sample(calls.listPatientInterventions, { id: patientId }),
    sample(calls.listPrescribers, {}),
    sample(calls.recordOutcome, { id, outcome: 'accepted' }),
    sample(calls.retractIntervention, { id, why }),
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
    ...lists.map(({ call }) => sample(call, {})),
  ];
};
