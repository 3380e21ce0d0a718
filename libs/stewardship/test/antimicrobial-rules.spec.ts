import { Knowledge, unlisted } from '#formulary/domain';
import { RULES } from '#stewardship/domain';
import { ago, allergic, approval, by, casesOf, culture, lacking, order } from './bedside.js';
import { result, rulesShortOfCases, startOf, tablet, verdictOf } from './bedside.js';
import { SAFETY_CASES } from './safety-cases.js';

const on = (drug, hours, more = {}, written = {}) => ({ orders: [order(drug, hours, written)], ...more });
const coded = (hoursLeft, more) => on('Meropenem', 30, { approvals: [approval('meropenem', hoursLeft, more)] });
const emergency = { source: { kind: 'emergency' }, isUnverified: true };
const grew = (drug, ...growth) => ({
  orders: drug ? drug.split('+').map((each) => order(each)) : [],
  cultures: [culture(...growth)],
});
const treated = (organism, days) => ({
  ...on('Cefazolin', 216, { admitted: 216 }, { endedAt: ago(216 - days * 24) }),
  cultures: [culture('Blood', organism, { CZO: 'S' }, 216)],
});
const settled = (temperature, heartRate, ...cells) => ({
  results: [
    result('temperature', temperature, 20),
    result('heartRate', heartRate),
    ...cells.map((value, n) => result('wcc', value, 30 - n)),
  ],
});
const creatinines = (...pairs) => ({ results: pairs.map(([value, hours]) => result('creatinine', value, hours)) });
const reviewed = (hours, dueIn) => ({
  rounds: [{ review: { by, at: ago(hours), nextDueAt: ago(-dueIn), seen: [] }, dismissals: [] }],
});
/** 3 February with no time: 60 hours ago at most, and 36 at least. */
const dayOnly = { start: { at: ago(60), hasTime: false } };
const prophylaxis = { indication: 'Surgical prophylaxis' };
const ipu = (drug, approvalEndDate) => ({ ipus: [{ drug, approvalEndDate, decision: { status: 'approved' } }] });
const unrouted = (route) =>
  on(
    'Meropenem',
    9,
    { approvals: [approval('meropenem', 30, { drugs: [{ drug: 'meropenem', route }] })] },
    { route: null },
  );

const CASES = {
  ...SAFETY_CASES.antimicrobial,
  emergencyCode: [
    [coded(14, emergency), 'Demo Doctor took CODE for meropenem at 5 Feb 2027 02:00'],
    [coded(-30, emergency), 'Demo Doctor took CODE'],
    [coded(14, { ...emergency, isUnverified: false }), ''],
    lacking({ ...coded(14, emergency), orders: [], placement: null }, 'Demo Doctor took CODE'),
  ],
  approvalWaiting: [
    [coded(0, { granted: null, expiresAt: null }), 'Demo Doctor requested meropenem'],
    [coded(9, { extensionAsked: { by, at: ago(1) } }), 'Demo Doctor asked to extend CODE'],
    [coded(9, { isUnverified: true }), 'Demo Doctor recorded CODE for meropenem, which is not yet verified'],
    [coded(9), ''],
    lacking({ ...coded(0, { granted: null, expiresAt: null }), orders: [], placement: null }, 'Demo Doctor requested'),
  ],
  noApproval: [
    [on('Meropenem', 1), 'Meropenem is restricted, and has no approval'],
    [coded(0, { granted: null, expiresAt: null }), 'Meropenem is restricted'],
    [coded(30, { drugs: [{ drug: 'meropenem', route: 'PO' }] }), 'Meropenem is restricted'],
    [
      coded(30, { ended: { how: 'revoked', at: ago(1) } }),
      'Meropenem is restricted, and its approval was revoked on 5 Feb',
    ],
    [coded(30), ''],
    [
      on('Meropenem', 1, ipu('Merrem 1 g', '2027-02-05')),
      'Meropenem is restricted, and has an IPU until 5 Feb 2027, but no approval code',
    ],
    [on('Meropenem', 1, ipu('Meropenem', '2027-02-04')), 'Meropenem is restricted, and has no approval'],
    [on('Meropenem', 1, ipu('Linezolid', '2027-02-05')), 'Meropenem is restricted, and has no approval'],
    [unrouted(null), ''],
    [unrouted('IV'), '? The code for meropenem names a route, and an order has none'],
    [on('Ceftriaxone', 1), ''],
  ],
  approvalEnding: [
    [coded(24), 'CODE for meropenem expires at 6 Feb 2027 12:00'],
    [coded(0), 'CODE for meropenem expired at 5 Feb 2027 12:00'],
    [coded(24.1), ''],
    lacking({ ...coded(-5), orders: [order('Meropenem', null)] }, 'CODE for meropenem expired'),
  ],
  approvedNotCharted: [
    [{ approvals: [approval('meropenem', 1)] }, 'CODE is for meropenem, and no order has arrived'],
    [on('Meropenem', 9, { approvals: [approval('meropenem', 1)] }, { endedAt: ago(1) }), ''],
    lacking(
      on('Zetamycin', 1, { approvals: [approval('meropenem', 1)] }),
      'CODE is for meropenem, and no order has arrived, though 1 medicine on the chart is not recognised',
    ),
  ],
  untreatedBloodCulture: [
    [grew('', 'Blood culture', 'E. coli'), 'E. coli in blood on 3 Feb has no antimicrobial charted'],
    [grew('Vancomycin', 'Blood', 'E. coli'), 'E. coli in blood on 3 Feb is not covered by vancomycin'],
    [grew('Meropenem', 'Blood', 'Candida albicans'), 'C. albicans in blood on 3 Feb is not covered by meropenem'],
    [
      { ...grew('', 'Blood', 'MRSA', { VAN: 'S' }), orders: [tablet('Vancomycin')] },
      'S. aureus (MRSA) in blood on 3 Feb is not covered',
    ],
    [grew('Flucloxacillin', 'Blood', 'Staphylococcus aureus', { Oxacillin: 'S' }), ''],
    [grew('', 'Urine', 'E. coli'), ''],
    [treated('E. coli', 7), ''],
    [treated('E. coli', 5), 'E. coli in blood on 27 Jan has no'],
    [treated('MSSA', 7), 'S. aureus in blood on 27 Jan has no'],
    [grew('', 'Blood', 'E. coli', {}, 300), ''],
    [{ ...grew('', 'Blood', 'MSSA', {}, 60), admitted: 4 }, 'S. aureus in blood on 3 Feb has no'],
    [
      grew('Ceftriaxone', 'Blood', 'E. coli'),
      '? E. coli in blood on 3 Feb has no susceptible or resistant result for ceftriaxone',
    ],
  ],
  seriousIsolate: [
    [grew('Meropenem', 'BLD', 'few Pseudomonas aeruginosa'), 'P. aeruginosa in blood on 3 Feb is from a sterile site'],
    [grew('', 'Urine', 'E. coli'), ''],
    lacking(grew('', 'XYZ', 'E. coli'), 'E. coli in XYZ on 3 Feb may be from a sterile site'),
  ],
  bloodChecklist: [
    [grew('', 'Blood', 'MSSA'), 'S. aureus in blood on 3 Feb still needs: active therapy; repeat blood cultures'],
    [grew('', 'Wound', 'MSSA'), ''],
    lacking({ ...grew('', 'Blood', 'Candida'), admitted: null }, 'Candida in blood on 3 Feb still needs'),
  ],
  wrongForSite: [
    [on('Daptomycin', 1, {}, { indication: 'HAP' }), 'Daptomycin is charted for hospital-acquired pneumonia'],
    [on('Daptomycin', 1, {}, { indication: 'Cellulitis' }), ''],
    lacking(on('Nitrofurantoin', null, {}, { indication: 'Pyelonephritis', route: null }), 'Nitrofurantoin is charted'),
  ],
  treatedBacteriuria: [
    [on('Cefalexin', 1, settled(37, 80), { indication: 'ASB' }), 'Cefalexin is charted for growth in the urine'],
    [on('Cefalexin', 1, settled(38, 80), { indication: 'ASB' }), ''],
    lacking(on('Cefalexin', 1, {}, { indication: 'Cloudy urine' }), 'Cefalexin is charted for growth in the urine'),
  ],
  unreadCulture: [
    [
      { cultures: [{ ...culture('Blood', ''), isolates: [], unread: 'See the attached report' }] },
      'The report on blood of 3 Feb needs a person to read it: "See the attached report"',
    ],
    [grew('', 'Blood', 'E. coli'), ''],
    [
      { cultures: [{ ...culture('Blood', ''), isolates: [], isPending: true }] },
      '? The report on blood of 3 Feb is pending',
    ],
  ],
  resistantOrganism: [
    [
      grew('Gentamicin', 'Urine', 'Escherichia coli', { GEN: 'R' }),
      'E. coli in urine on 3 Feb is not covered by gentamicin. The laboratory reports gentamicin R',
    ],
    [
      grew('Cefazolin', 'Wound', 'Staphylococcus aureus', { OXA: 'R' }),
      'S. aureus (MRSA) in wound on 3 Feb is not covered by cefazolin. Meticillin-resistant staphylococci resist beta-lactams (inferred',
    ],
    [grew('Ceftriaxone+Meropenem', 'Urine', 'E. coli', { CRO: 'R', MEM: 'S' }), ''],
    [grew('Cefazolin', 'MRSA screen', 'MRSA'), ''],
    [grew('Ceftriaxone', 'Urine', 'E. coli', { CRO: 'R' }, 200), '? No recent culture'],
  ],
  narrowerOption: [
    [
      grew('Meropenem', 'Blood', 'E. coli', { MEM: 'S', CZO: 'S', GEN: 'S' }),
      'Susceptibilities are final for E. coli in blood on 3 Feb. Review whether meropenem is still needed for this infection and its site',
    ],
    [{ ...grew('Meropenem', 'Blood', 'E. coli', { AMP: 'S', NIT: 'S' }), ...allergic('Penicillin') }, ''],
    [grew('Meropenem', 'Blood', 'E. coli', { MEM: 'S', CZO: 'I' }), ''],
    [grew('Meropenem', 'Blood', 'E. coli'), '? E. coli in blood on 3 Feb has no final susceptibilities'],
  ],
  resistanceHistory: [
    [
      grew('Ceftriaxone', 'Urine', 'E. coli', { CRO: 'R' }, 240),
      'E. coli (probable ESBL) in urine on 26 Jan was resistant to ceftriaxone',
    ],
    [grew('Ceftriaxone', 'Urine', 'E. coli', { CRO: 'R' }, 366 * 24), ''],
    [grew('Ceftriaxone', 'Urine', 'E. coli', {}, 240), '? E. coli in urine on 26 Jan has no'],
  ],
  allergyConflict: [
    [
      on('Tazocin', 1, allergic('Penicillin', 'rash')),
      'Piperacillin-tazobactam is in the same group as a recorded allergen: Penicillin (rash)',
    ],
    [on('Cefalexin', 1, allergic('Ampicillin')), 'Cefalexin shares a side chain with'],
    [on('Cefazolin', 1, allergic('Ampicillin')), ''],
    [on('Cefazolin', 1, { allergies: null }), '? Allergies are not recorded'],
  ],
  penicillinAllergy: [
    [
      on('Cefazolin', 1, allergic('Amoxicillin', 'nausea')),
      'The reaction to Amoxicillin was nausea, which may be low risk',
    ],
    [on('Cefazolin', 1, allergic('Penicillin', 'rash and anaphylaxis')), ''],
    [on('Cefazolin', 1, allergic('Penicillin')), '? The reaction to Penicillin is not recorded'],
  ],
  // CKD-EPI 2009 for a man of 60: 39.7 at 161 µmol/L, and 40.02 at 160.
  kidneyDose: [
    [
      on('Meropenem', 1, creatinines([265, 48])),
      'Meropenem 1 g IV 8-hourly; at CrCl 25 mL/min, usual is up to 1 g 12-hourly',
    ],
    [on('Meropenem', 1, creatinines([264, 1])), ''],
    [on('Meropenem', 1, creatinines([400, 48.1])), '? No creatinine in the last 48 hours'],
    [on('Meropenem', 1, { ...creatinines([400, 1]), birthDate: null }), '? Doses were checked only against the most'],
  ],
  risingCreatinine: [
    [
      on('Gentamicin', 50, creatinines([80, 48], [107, 1])),
      'Creatinine rose from 80 µmol/L on 3 Feb to 107 µmol/L on 5 Feb, on gentamicin',
    ],
    [on('Gentamicin', 50, creatinines([80, 120], [120, 1])), 'Creatinine rose'],
    [on('Gentamicin', 50, creatinines([80, 120], [119, 1])), ''],
    [on('Gentamicin', 50, creatinines([80, 48], [106, 1])), ''],
    [on('Gentamicin', 50, creatinines([80, 1])), '? There is no earlier creatinine'],
  ],
  levelDue: [
    [on('Vancomycin', 48), 'Vancomycin began on 3 Feb, and has no recent level'],
    [
      on('Vancomycin', 99, { results: [result('vancomycin', 14, 72)] }),
      'The last vancomycin level was 14 mg/L on 2 Feb',
    ],
    [on('Vancomycin', 99, { results: [result('vancomycin', 14, 71)] }), ''],
    [on('Vancomycin', 47.9), ''],
    [on('Vancomycin', 99, {}, { route: 'PO' }), ''],
    [on('Vancomycin', null), '? Vancomycin has no start'],
  ],
  reviewDue: [
    [on('Cefazolin', 48), 'Cefazolin began on 3 Feb and has had no 48-hour review'],
    [on('Cefazolin', 48, reviewed(47, 1)), 'Cefazolin began'],
    [on('Cefazolin', 99, reviewed(48, 0)), 'The next review of cefazolin was due on 5 Feb'],
    [on('Cefazolin', 48, reviewed(24, 1)), ''],
    [on('Cefazolin', 47.9), ''],
    [on('Cefazolin', 60, {}, dayOnly), ''],
    [on('Cefazolin', null), '? Cefazolin has no start'],
  ],
  ivToOral: [
    [
      on('Cefazolin', 48, settled(37.9, 99, 18, 13)),
      'Cefazolin has been IV since 3 Feb: under 38 °C for 24 hours, heart rate 99 and white cells 13',
    ],
    [on('Cefazolin', 47.9, settled(37, 80, 8)), ''],
    [on('Cefazolin', 48, settled(38, 80, 8)), ''],
    [on('Cefazolin', 48, settled(37, 100, 8)), ''],
    [on('Cefazolin', 48, settled(37, 80, 13, 18)), ''],
    [on('Cefazolin', 48, settled(37, 80, 8), { indication: 'Endocarditis' }), ''],
    [on('Cefazolin', 48, { ...settled(37, 80, 8), cultures: [culture('Blood', 'MSSA')] }), ''],
    [on('Cefazolin', 48), '? IV to oral needs a temperature and a heart rate'],
  ],
  duplicateCover: [
    [{ orders: [order('Meropenem'), order('Metronidazole')] }, 'Meropenem and metronidazole both cover anaerobes'],
    [{ orders: [order('Cefazolin'), order('Flucloxacillin')] }, 'Cefazolin and flucloxacillin are both beta-lactams'],
    [{ orders: [order('Cefazolin', 9, { stop: order('', -5).start }), order('Cefalexin', -5)] }, ''],
    [{ orders: [order('Meropenem'), order('Meropenem', 9)] }, ''],
    [{ orders: [order('Meropenem'), order('Zetamycin')] }, '? 1 medicine on the chart is not recognised'],
  ],
  longCourse: [
    [
      on('Amoxicillin', 7 * 24, {}, { indication: 'CAP' }),
      'Amoxicillin is on day 8, past the 7 days for community-acquired pneumonia',
    ],
    [on('Amoxicillin', 6 * 24, {}, { indication: 'CAP' }), ''],
    [on('Amoxicillin', 7 * 24), '? No usual duration is known for amoxicillin in "Sepsis"'],
  ],
  surgicalProphylaxis: [
    [on('Cefazolin', 24.1, {}, prophylaxis), 'Cefazolin for surgical prophylaxis began on 4 Feb, over 24 hours ago'],
    [on('Cefazolin', 24, {}, prophylaxis), ''],
    [on('Cefazolin', 30, {}, { ...prophylaxis, frequency: 'stat' }), ''],
    [on('Cefazolin', 30, {}, { indication: 'PJP prophylaxis' }), ''],
    [on('Cefazolin', null, {}, prophylaxis), '? Cefazolin has no start'],
  ],
  noIndication: [
    lacking(on('Cefazolin', 1, {}, { indication: null }), 'No indication is recorded for cefazolin'),
    [on('Cefazolin', 1, {}, { indication: 'N/A' }), 'No indication'],
    [on('Cefazolin', 1), ''],
  ],
  unrecognisedAntimicrobial: [
    [on('Zetamycin', 1), '"Zetamycin" is not a known drug, but looks like an antimicrobial'],
    [on('Pantoprazole', 1), ''],
    lacking(on('Zetamycin', null, {}, { dose: null, route: null, frequency: null }), '"Zetamycin" is not a known drug'),
  ],
};

it.each(casesOf(CASES))('%s says "%s" (%#)', (rule, said, facts) => {
  expect(startOf(verdictOf('antimicrobial', rule, facts), said)).toBe(said);
});

it('has, for every rule, cases that fire, that just fail to, and that lack data', () => {
  expect(Object.keys(CASES).sort()).toEqual(RULES.antimicrobial.map(({ id }) => id).sort());
  expect(rulesShortOfCases(CASES)).toEqual([]);
});

it("goes by the site's own traffic light, indications and durations", () => {
  const listing = (site, more) => {
    const row = { ...unlisted('ceftriaxone'), listed: true, site, ...more };
    return { table: 'listings', key: `ceftriaxone ${site}`, revision: 1, row };
  };
  const indications = [{ indication: 'Meningitis', maxDays: 3 }];
  const knowledge = new Knowledge([
    listing('Red', { trafficLight: 'red' }),
    listing('Listed', { trafficLight: 'yellow', indications }),
  ]);
  const said = (rule, site, indication) =>
    verdictOf('antimicrobial', rule, on('Ceftriaxone', 72, { site }, { indication }), { knowledge });

  expect(said('noApproval', 'Red', 'Sepsis')).toBe('Ceftriaxone is restricted, and has no approval');
  expect(said('noApproval', 'Elsewhere', 'Sepsis')).toBe('');
  expect(said('noApproval', 'Listed', 'Sepsis')).toBe('Ceftriaxone is not listed for "Sepsis", and has no approval');
  expect(said('noApproval', 'Listed', 'bacterial meningitis')).toBe('');
  expect(said('noApproval', 'Listed', null)).toMatch(/^\? .*none is recorded/);
  expect(said('longCourse', 'Listed', 'Meningitis')).toMatch(
    /^Ceftriaxone is on day 4, past the 3 days for Meningitis in the formulary. This infection may need longer/,
  );
});
