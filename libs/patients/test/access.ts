import * as calls from '#patients/contract';
import { CANARY, sample } from '#testing/access';
import { admit } from '#testing/samples';

export default async ({ owner }) => {
  const id = await admit(owner, `${CANARY}-patient`, 'Paracetamol');
  const twinId = await admit(owner, `${CANARY}-twin`);
  const [{ orderKey }] = (await owner.call(calls.getPatient, { id })).activeOrders;
  return [
    sample(calls.getPatient, { id }),
    sample(calls.getChart, { id }),
    sample(calls.getChartPage, { id }),
    sample(calls.listDisagreements, {}),
    sample(calls.checkDisagreement, { id, key: id }),
    sample(calls.findPatients, { text: CANARY }),
    sample(calls.findByNumber, { number: `${CANARY}-patient` }),
    sample(calls.admitPatient, { patientNumber: 'H1', ward: 'By hand' }),
    sample(calls.updateInpatient, { patientID: id, updatedInpatient: { weightKg: 70 } }),
    sample(calls.updateInpatientDemographics, { patientID: id, updatedInpatient: { sex: 'male' } }),
    sample(calls.startOrder, { id, drugText: 'Senna' }),
    sample(calls.ceaseOrder, { id, orderKey }),
    sample(calls.recordAllergy, { id, substance: 'Codeine' }),
    sample(calls.recordCondition, { id, condition: 'Pregnant' }),
    sample(calls.recordResult, { id, test: 'creatinine', amount: '90' }),
    sample(calls.mergePatients, { id: twinId, intoId: id }),
    sample(calls.undoMerge, { id: twinId }),
    sample(calls.dischargePatient, { id: twinId }),
  ];
};
