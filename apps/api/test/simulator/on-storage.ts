import { postFhir, postHl7, uploadFile } from '#intake/contract';
import { HOUR_MS, PRIVILEGES, instantAt } from '#kernel';
import * as calls from '#patients/contract';
import { Charts } from '#patients/server';
import { getReport } from '#reports/contract';
import { pharmacyList } from '#stewardship/contract';
import { freshSession } from '../samples.js';

/** The running program, through its API. */
export async function onStorage(app, timeZone) {
  const serviceId = await app.newService({ timeZone });
  const account = await app.newUser(PRIVILEGES, serviceId);
  let [user, signedInMs] = [account, 0];

  async function idOf(number) {
    await app.platform.progress.catchUp();
    return (await user.call(calls.findByNumber, { number })).patient?.id;
  }
  /** The record itself, where a search would give the one that it was merged into. */
  async function recordOf(number) {
    if (!(await idOf(number))) {
      const patient = { resourceType: 'Patient', identifier: [{ value: number }] };
      await user.call(postFhir, {}, { file: JSON.stringify(patient) });
    }
    return [...(await app.api.app.get(Charts).idsOf(serviceId, [number])).values()][0];
  }
  async function upload(kind, file, confirm = false) {
    await app.platform.progress.catchUp();
    try {
      expect((await user.call(uploadFile, { kind, wait: true, confirm }, { file })).rejected).toEqual([]);
    } catch (error) {
      if (error.code !== 'NEEDS_CONFIRMING') throw error;
      // Whoever is asked about a list that seems old thinks better of it.
      if (!error.message.includes('seems older')) await upload(kind, file, true);
    }
  }
  const CALLS = {
    discharge: calls.dischargePatient,
    prescribe: calls.startOrder,
    cease: calls.ceaseOrder,
    result: calls.recordResult,
  };

  return {
    upload,
    async at(ms) {
      app.platform.clock.set(instantAt(ms));
      if (ms - signedInMs > HOUR_MS / 6)
        [user, signedInMs] = [await freshSession(app, account, serviceId, 'staff'), ms];
    },
    async hl7(file) {
      await user.send(postHl7, {}, { file });
      await app.platform.progress.catchUp();
    },
    fhir: async (file) => expect((await user.call(postFhir, {}, { file })).problems).toEqual([]),
    async hand(action, number, input) {
      if (action === 'admit') return user.call(calls.admitPatient, { ...input, patientNumber: number });
      const id = await recordOf(number);
      if (action === 'merge') return user.call(calls.mergePatients, { id, intoId: await recordOf(input.into) });
      if (action === 'move') return user.call(calls.updateInpatient, { patientID: id, updatedInpatient: input });
      return user.call(CALLS[action], { id, ...input });
    },
    chart: async (number) => user.call(calls.getChart, { id: await recordOf(number) }),
    async list() {
      const { rows } = await user.call(pharmacyList.call);
      return rows.map(({ patientNumber, ward, courses }) => ({
        number: patientNumber,
        ward,
        drugs: courses.flatMap(({ drug, orders }) => orders.map(() => drug)),
      }));
    },
    async totals() {
      const totalsOf = async (name) =>
        (await user.call(getReport, { name, from: '2020-01-01', to: '2199-12-31' })).totals;
      const [{ admissions, deaths, bedDays }, { daysOfTherapy, ddd }] = [
        await totalsOf('stays'),
        await totalsOf('antimicrobial-use'),
      ];
      return { admissions, deaths, bedDays, daysOfTherapy: daysOfTherapy ?? 0, ddd: ddd ?? 0 };
    },
  };
}
