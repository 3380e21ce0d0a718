import { findByNumber, findPatients, mergePatients, undoMerge } from '#patients/contract';
import { uploadPrices } from '#reports/contract';
import { compareAnswers } from '#reports/server';
import { eventually, startApp } from '#testing/app';
import { confirmErasure, listDisposals, requestErasure, setRetention } from '#upkeep/contract';
import { newHospital } from './scene.js';

let app;
beforeAll(async () => {
  app = await startApp();
  app.platform.clock.set('2027-03-31T04:00:00.000Z');
});
afterAll(() => app.close());

it('counts prescribing, cost and infections once for merged records, and still after an erasure', async () => {
  const { upload, report, user, serviceId } = await newHospital(app);
  await user.call(uploadPrices, {}, { file: 'drug,strength,route,price\nCefazolin,1 g,IV,10' });
  await upload(
    'stays',
    'patient_number,date_of_birth,admitted,discharged,ward',
    ...['ZQ1', 'ZQ2'].map((who) => `${who},01/01/1950,01/03/2027 10:00,11/03/2027 10:00,North`),
  );
  await upload(
    'orders',
    'patient_number,drug,dose,unit,route,frequency,start,stop,indication,prescriber',
    'ZQ1,Cefazolin,1,g,IV,daily,02/03/2027 08:00,04/03/2027 07:00,Cellulitis,Dr Alfa',
    'ZQ2,Cefazolin,1,g,IV,daily,02/03/2027 08:00,04/03/2027 07:00,Cellulitis,Dr Alfa',
  );
  await upload(
    'administrations',
    'patient_number,drug,dose,unit,route,given',
    'ZQ1,Cefazolin,1,g,IV,02/03/2027 08:00',
    'ZQ2,Cefazolin,1,g,IV,02/03/2027 20:00',
  );
  await upload(
    'cultures',
    'patient_number,collected,specimen,organism',
    'ZQ1,06/03/2027 08:00,Stool,Clostridioides difficile',
    'ZQ2,08/03/2027 08:00,Stool,Clostridioides difficile',
  );
  async function figures() {
    await app.platform.progress.catchUp();
    const march = (name) => report(name, '2027-03-01', '2027-03-31');

    return {
      byIndication: (await march('use-by-indication')).rows,
      byPrescriber: (await march('use-by-prescriber')).rows,
      dollars: (await march('antimicrobial-cost')).totals.costDollars,
      difficileRate: (await march('outcomes')).totals.difficileRate,
    };
  }
  // Either way it is one case in ten bed days. The doses are two, and one day of therapy if they are one patient's.
  const counted = (daysOfTherapy) => ({
    byIndication: [{ indication: 'cellulitis', daysOfTherapy }],
    byPrescriber: [{ prescriber: 'Dr Alfa', daysOfTherapy }],
    dollars: 20,
    difficileRate: 1000,
  });
  expect(await figures()).toEqual(counted(2));

  const idOf = async (number) => (await user.call(findByNumber, { number })).patient.id;
  const [intoId, id] = [await idOf('ZQ1'), await idOf('ZQ2')];
  await user.call(mergePatients, { id, intoId });
  expect(await figures()).toEqual(counted(1));
  await user.call(undoMerge, { id });
  expect(await figures()).toEqual(counted(2));

  const admin = await app.newUser(['admin'], serviceId);
  await admin.call(setRetention, { years: 0, untilAge: 25 });
  await user.call(requestErasure, { patientNumber: 'ZQ2', reason: 'Court order' });
  await admin.call(confirmErasure, { id });
  await eventually(async () => expect((await admin.call(listDisposals, {})).disposals[0].erasedAt).toBeTruthy());
  await eventually(async () => expect(await compareAnswers(app.platform)).toEqual([]));
  expect((await user.call(findPatients, { text: 'era' })).patients).toEqual([]);
  // An indication is free text, so it goes with the keys.
  expect(await figures()).toEqual({
    ...counted(2),
    byIndication: [
      { indication: 'cellulitis', daysOfTherapy: 1 },
      { indication: 'stated, but not recognised', daysOfTherapy: 1 },
    ],
  });
});
