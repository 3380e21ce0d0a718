import { endOf } from '#patients/domain';
import { startApp } from '#testing/app';
import { inMemory } from './in-memory.js';
import { onStorage } from './on-storage.js';
import { active, admit, at, begin, chart, dated, dose, doses, hand, list, local, order, rows } from './story.js';
import { said, send, stamp, stays, totals, upload, visit, zone } from './story.js';

let app;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

describe.each([
  ['in memory', inMemory],
  ['on storage', (timeZone) => onStorage(app, timeZone)],
])('%s', (_, open) => {
  beforeEach(() => begin(open));

  describe('a ward list', () => {
    const OTHER = 'B,North,@1 08:00,,';

    it('takes away no patient and no order that a feed told of after it was made', async () => {
      await admit('5 10:00');
      await order('5 10:30');
      await list(OTHER);
      expect(await rows()).toEqual(['A North meropenem', 'B North']);
      await list(OTHER, 'A,North,,Cefazolin,@2 09:00');
      expect(await rows()).toEqual(['A North cefazolin meropenem', 'B North']);
    });

    it('takes them away once it is surely later, from when they were first left out', async () => {
      await admit('5 10:00');
      await list(OTHER);
      await at('6 12:00');
      await list(OTHER, 'C,North,@6 09:00,,');
      expect([await rows(), await stays()]).toEqual([['B North', 'C North'], ['5 10:00 to 5 12:00']]);
    });

    it.each([
      ['transfer', () => send('ADT^A02', '5 14:00', 'A', visit('ICU', '2 10:00')), 'A ICU'],
      ['late transfer', () => send('ADT^A02', '3 14:00', 'A', visit('ICU', '2 10:00')), 'A ICU'],
      ['order', () => order('5 14:00'), 'A North meropenem'],
      ['dose', () => dose('5 14:00'), 'A North'],
    ])('that left a patient out is overruled by a %s', async (_, tell, row) => {
      await admit('2 10:00');
      await list('B,North,@4 08:00,,');
      expect(await rows()).toEqual(['B North']);
      await at('5 15:00');
      await tell();
      expect(await rows()).toEqual([row, 'B North']);
    });

    it('does not move a patient back', async () => {
      await admit('2 10:00');
      await send('ADT^A02', '5 10:00', 'A', visit('ICU', '2 10:00'));
      await list('A,North,@2,,');
      expect(await rows()).toEqual(['A ICU']);
    });

    it('discharges nobody unasked when it comes again after a later one', async () => {
      const first = ['A,North,@1 08:00,Cefazolin,@1 09:00'];
      await list(...first);
      await list(...first, 'A,North,@1 08:00,Meropenem,@4 09:00', 'B,North,@4 08:00,,');
      await list(...first);
      expect(await rows()).toEqual(['A North cefazolin meropenem', 'B North']);
    });

    it('still shows that the newest patient has gone', async () => {
      await list(OTHER, 'C,North,@4 08:00,,');
      await list(OTHER);
      expect(await rows()).toEqual(['B North']);
    });

    it.each(['@5 09:00', '@5', ''])('does not keep alive a discontinued order, with the start "%s"', async (start) => {
      await admit('5 08:00');
      await order('5 09:00');
      await list(`A,North,@5,MEROPENEM 1 g inj,${start}`);
      await at('5 15:00');
      await order('5 14:00', { control: 'DC', start: '5 09:00' });
      await list(`A,North,@5,MEROPENEM 1 g inj,${start}`);
      expect((await chart()).orders).toMatchObject([
        { sources: ['hl7', 'list'], endedAt: local('5 14:00').toUTC().toISO() },
      ]);
    });

    it('keeps every order when it still carries two numbers that were merged', async () => {
      const both = ['A,North,@1,Meropenem,@2', 'T,North,@1,Cefazolin,@1'];
      await list(...both);
      await hand('merge', 'T', { into: 'A' });
      for (const time of ['5 13:00', '5 14:00']) {
        await at(time);
        await list(...both);
        expect(await rows()).toEqual(['A North cefazolin meropenem']);
      }
    });
  });

  describe('a stay', () => {
    const file = (...lines) => upload('stays', 'patient_number,admitted,discharged,ward', ...lines);

    it('is on the list from its admission until its discharge, when they were told beforehand', async () => {
      await file('A,@1 08:00,@7 10:00,North', 'B,@6 09:00,,South', 'C,@1,@6,South');
      await upload('orders', 'patient_number,drug,start', 'A,Meropenem,@2 08:00');
      expect(await rows()).toEqual(['A North meropenem', 'C South']);
      await at('6 23:00');
      expect(await rows()).toEqual(['A North meropenem', 'B South', 'C South']);
      await at('7 10:01');
      expect(await rows()).toEqual(['B South']);
    });

    it.each([
      ['a ward list gave only its day', () => list('A,North,@2,,')],
      ['a file repeated it with no id', () => file('A,@2 10:00,,North')],
      ['a file repeated it with only its day', () => file('A,@2,,North')],
    ])('ends with its A03 though %s', async (_, repeat) => {
      await repeat();
      await admit('2 10:00');
      await at('5 12:10');
      await send('ADT^A03', '5 11:00', 'A', visit('North', '2 10:00', { 45: stamp('5 11:00') }));
      await repeat();
      expect([await rows(), await stays()]).toEqual([[], ['2 10:00 to 5 11:00']]);
    });

    it('is one stay when it is sent open with a time, and then closed with days', async () => {
      await file('A,@2 10:00,,North');
      await file('A,@2,@4,North');
      expect([await rows(), await stays()]).toEqual([[], ['2 10:00 to 4 00:00']]);
    });

    it('is open after a transfer on the day of arrival, in a file with only days', async () => {
      await upload('stays', 'patient_number,admission_id,admitted,discharged,ward', 'A,V1,@2,,ICU', 'A,V1,@2,@2,North');
      expect(await rows()).toEqual(['A ICU']);
    });

    it('ends its orders at the end of a day of discharge', async () => {
      await file('A,@1,@3,North');
      await upload('orders', 'patient_number,drug,start', 'A,Meropenem,@2 08:00', 'A,Cefazolin,@3 08:00');
      expect((await chart()).orders.map((each) => said(endOf(each, zone)))).toEqual(['4 00:00', '4 00:00']);
    });

    it("does not take in an earlier stay's order from a file", async () => {
      await file('A,@1 08:00,@2 10:00,North', 'A,@4 08:00,,North');
      await upload('orders', 'patient_number,drug,start', 'A,Meropenem,@1 09:00');
      expect(await rows()).toEqual(['A North']);
    });

    it('does not outlast a later one, when its own discharge never came', async () => {
      await admit('1 08:00');
      const next = { 19: 'V2', 45: stamp('5 09:00') };
      await send('ADT^A03', '5 09:00', 'A', visit('South', '3 10:00', next));
      expect([await rows(), await stays()]).toEqual([[], ['1 08:00 to 3 10:00', '3 10:00 to 5 09:00']]);
    });

    it('goes on through a day visit that has its own number', async () => {
      await admit('1 08:00');
      await send('ADT^A03', '3 14:00', 'A', visit('Dialysis', '3 10:00', { 19: 'V2', 45: stamp('3 14:00') }));
      expect(await rows()).toEqual(['A North']);
    });
  });

  describe('a merge', () => {
    const allergies = async () =>
      (await chart()).patient.allergies.map(({ substance, reaction }) => `${substance} ${reaction}`);

    it.each([
      ['A', 'T'],
      ['T', 'A'],
    ])('keeps the allergy of %s beside the "none known" of %s', async (allergic, clear) => {
      await upload('ward-list', 'patient_number,ward,allergies', `${allergic},North,Penicillin (anaphylaxis)`);
      await upload('ward-list', 'patient_number,ward,allergies', `${clear},South,NKDA`);
      await hand('merge', 'T', { into: 'A' });
      expect(await allergies()).toEqual(['Penicillin anaphylaxis']);
    });

    it('keeps both lists that were entered by hand, until a person removes one by name', async () => {
      const entered = (substance, reaction) => ({ ward: 'North', allergies: [{ substance, reaction }] });
      await hand('admit', 'T', entered('Penicillin', 'anaphylaxis'));
      await at('5 12:05');
      await hand('admit', 'A', entered('Codeine', 'nausea'));
      await hand('merge', 'T', { into: 'A' });
      expect(await allergies()).toEqual(['Penicillin anaphylaxis', 'Codeine nausea']);
      await at('5 12:09');
      await hand('move', 'A', entered('Codeine', 'nausea'));
      expect(await allergies()).toEqual(['Codeine nausea']);
    });

    it('keeps two results of one time, and leaves one stay open', async () => {
      await upload(
        'results',
        'patient_number,test,value,unit,taken',
        'A,CRP,40,mg/L,@4 08:00',
        'T,CRP,95,mg/L,@4 08:00',
      );
      await upload('stays', 'patient_number,admitted,ward', 'A,@1 08:00,North', 'T,@4 07:00,ICU');
      await hand('merge', 'T', { into: 'A' });
      expect((await chart()).results.map(({ value }) => value).sort()).toEqual([40, 95]);
      expect([await rows(), await stays()]).toEqual([['A ICU'], ['1 08:00 to 4 07:00', '4 07:00 to undefined']]);
      await hand('discharge', 'A', {});
      expect(await rows()).toEqual([]);
    });
  });

  describe('one fact', () => {
    it('is one dose by a feed and a file, and two doses stay two', async () => {
      await dose('4 08:00');
      await doses('A,Merrem,1000,mg,intravenous,@4 08:00,Given', 'A,Merrem,1000,mg,intravenous,@4 16:00,Given');
      expect((await chart()).administrations.map(({ sources }) => sources)).toEqual([['file', 'hl7'], ['file']]);
      expect((await totals()).ddd).toBeCloseTo(2 / 3);
    });

    it('is taken back by another door, and a dose that was not given is kept out of the totals', async () => {
      await dose('4 08:00');
      await doses('A,Meropenem,1,g,IV,@4 08:00,Entered in error', 'A,Meropenem,1,g,IV,@4 16:00,Fasting');
      expect(await chart()).toMatchObject({ administrations: [], dosesNotGiven: [{ notGiven: 'Fasting' }] });
    });

    it('is one order by a feed, a file with an id and a ward list, and a load beside it is another', async () => {
      await order('4 08:00');
      const header = 'patient_number,order_id,drug,dose,unit,route,frequency,start';
      await upload('orders', header, 'A,77,Meropenem,1000,mg,IV,tds,@4 08:00', 'A,78,Meropenem,2,g,IV,stat,@4 08:00');
      await list('A,North,@3,meropenem,@4');
      const told = (await chart()).orders.map(({ dose, sources }) => `${dose} ${sources}`);
      expect(told.sort()).toEqual(['1 file,hl7,list', '2 file']);
    });

    it('is two orders when two systems give one number to different drugs', async () => {
      await order('4 08:00');
      await upload('orders', 'patient_number,order_id,drug,start', 'A,R1,Cefazolin,@4 08:00');
      expect((await chart()).orders.map(({ drugText }) => drugText)).toEqual(['Cefazolin', 'Meropenem']);
    });

    it("is one result in either unit, and a day's different results all stand", async () => {
      const results = (line) => upload('results', 'patient_number,test,value,unit,taken', line);
      await send(
        'ORU^R01',
        '4 09:00',
        'A',
        `OBR|1||L1|UEC|||${stamp('4 08:00')}`,
        'OBX|1|NM|2160-0^Creatinine^LN||95|umol/L|||||F',
      );
      for (const line of ['1.07,mg/dL,@4 08:00', '120,umol/L,@3', '140,umol/L,@3', '120,umol/L,@3'])
        await results(`A,Creatinine,${line}`);
      expect((await chart()).results.map(({ value }) => value).sort()).toEqual([120, 140, 95]);
    });

    it('is an order that ran until its last dose, when a file says only that it was ceased', async () => {
      await admit('1 08:00');
      await upload('orders', 'patient_number,drug,start,status', 'A,Meropenem,@1 09:00,Ceased');
      for (const time of ['1 09:00', '2 09:00']) await dose(time);
      expect(said((await chart()).orders[0].endedAt)).toBe('2 09:01');
    });
  });

  it('runs an order that is changed by hand until the new one starts', async () => {
    await hand('admit', 'A', { ward: 'North' });
    await hand('prescribe', 'A', { drugText: 'Gentamicin', dose: '320', unit: 'mg' });
    const [{ orderKey }] = (await chart()).orders;
    await hand('prescribe', 'A', {
      replaces: orderKey,
      drugText: 'Gentamicin',
      dose: '240',
      start: dated('@6 08:00'),
    });
    expect([await active('6 07:59'), await active('6 08:00')]).toEqual([
      ['Gentamicin 240', 'Gentamicin 320'],
      ['Gentamicin 240'],
    ]);
  });
});
