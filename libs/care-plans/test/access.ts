import { randomUUID } from 'node:crypto';
import * as calls from '#care-plans/contract';
import { CANARY, sample } from '#testing/access';
import { admit } from '#testing/samples';

export default async ({ owner }) => {
  const patientInfoID = await admit(owner, 'Cared');
  const asPatient = { patientId: patientInfoID };
  const add = async (point) =>
    (await owner.call(calls.addCarePoint, { patientInfoID, newCarePoint: { title: CANARY, ...point } })).carePointID;
  const test = { type: 'test', test: 'bloodGlucoseTest', title: CANARY };
  const carePointID = await add(test);
  const appointment = await add({ type: 'appointment', day: '2090-01-01', time: '09:00', minutes: 30, place: CANARY });
  for (const value of [25, 26]) await owner.call(calls.recordCareTask, { patientInfoID, carePointID, value });
  const [{ id: alertId }] = (await owner.call(calls.getCarePlan, { patientInfoID })).plan.alerts;
  const { id: templateId } = await owner.call(calls.saveCareTemplate, { patientInfoID, name: CANARY });
  const newTrigger = { id: randomUUID(), when: { kind: 'missed' }, action: { kind: 'alert' } };
  const settings = {
    email: 'cared@demo.example',
    timeZone: 'UTC',
    quietFrom: '21:00',
    quietUntil: '07:00',
    team: 'amsTeam',
  };

  return [
    calls.openMyCare,
    sample(calls.findCarePatients, { text: 'Cared' }),
    sample(calls.getCarePlan, { patientInfoID }),
    sample(calls.addCarePoint, { patientInfoID, newCarePoint: test }),
    sample(calls.reviseCarePoint, { patientInfoID, carePointID, newCarePoint: { ...test, high: 20 } }),
    sample(calls.addCarePointTrigger, { patientInfoID, carePointID, newTrigger }),
    sample(calls.removeCarePointTrigger, { patientInfoID, carePointID, removedTriggerID: newTrigger.id }),
    sample(calls.changeCarePointTriggers, {
      patientInfoID,
      changedCarePoint: { id: carePointID, triggers: [newTrigger] },
    }),
    sample(calls.setPlanSettings, { patientInfoID, ...settings }),
    sample(calls.sendCareLink, { patientInfoID }),
    sample(calls.recordCareTask, { patientInfoID, carePointID, value: 6 }),
    sample(calls.acknowledgeAlert, { patientInfoID, alertId }),
    sample(calls.listCareTemplates, {}),
    sample(calls.saveCareTemplate, { patientInfoID, name: 'Saved' }),
    sample(calls.applyCareTemplate, {
      patientInfoID: await admit(owner, 'Templated'),
      templateId,
      startsOn: '2090-01-01',
    }),
    sample(calls.retireCareTemplate, { id: templateId }),
    sample(calls.getMyCare, {}, asPatient),
    sample(calls.doMyTask, { pointId: carePointID, value: 6 }, asPatient),
    sample(calls.getMyAppointment, { pointId: appointment }, asPatient),
    sample(calls.setMyMessages, { wanted: false }, asPatient),
    sample(calls.leaveMyCare, {}, asPatient),
    sample(calls.deleteCarePoint, { patientInfoID, deletedCarePointID: carePointID }),
    sample(calls.setPlanRunning, { patientInfoID, status: 'ended' }),
  ];
};
