import { ago, lacking, order, result, tablet, time } from './bedside.js';

// For the rules that read the tables of interactions, contraindications, harms and levels.

const swallowing = (...drugs) => ({ orders: drugs.map((drug) => tablet(drug)) });
const on = (drug, hours, more = {}, written = {}) => ({ orders: [order(drug, hours, written)], ...more });
const measured = (test, ...pairs) => ({ results: pairs.map(([value, hours]) => result(test, value, hours)) });
const having = (...conditions) => ({ sex: 'female', birthDate: '1997-01-01', conditions });
const aged = (days) => ({ birthDate: ago(days * 24).slice(0, 10) });
const dose = (drugText, hours, notGiven?) => ({
  drugText,
  dose: '1',
  unit: 'g',
  route: 'IV',
  given: time(hours),
  notGiven,
});
const level = (test, value, hours, name = '') => ({ results: [{ ...result(test, value, hours), name }] });
const given = (drug, ...hours) => ({ administrations: hours.map((each) => dose(drug, each)) });
const DAILY = { frequency: 'daily' };
const TWICE = { frequency: 'BD' };

const omissions = (drug) => {
  const missed = (reason, ...hours) => ({ dosesNotGiven: hours.map((each) => dose(drug, each, reason)) });
  return [
    [on(drug, 40, missed('Not available', 10, 2)), 'The last 2 doses of'],
    [on(drug, 40, { ...missed('Refused', 2), ...given(drug, 10) }), 'The last dose of'],
    [on(drug, 40, { ...missed('Refused', 26, 10), ...given(drug, 18, 2) }), '2 recent doses of'],
    [on(drug, 40, { ...missed('Refused', 10), ...given(drug, 2) }), ''],
    [on(drug, 40, missed('Held: awaiting level', 10, 2)), ''],
    [on(drug, 40, missed('Refused', 10, 2), { frequency: '4-hourly PRN' }), ''],
    [on(drug, 40, given(drug, 30)), ''],
    [on(drug, 40, { administrations: [dose(drug, 12), dose('Senna', 1)] }), ''],
    lacking(on(drug, 40, { administrations: [dose(drug, 30), dose('Senna', 1)] }), 'No dose of'),
  ];
};

export const SAFETY_CASES = {
  antimicrobial: {
    antimicrobialInteraction: [
      [swallowing('Ertapenem', 'Epilim'), 'Ertapenem with valproate: valproate levels collapse'],
      [swallowing('Paxlovid', 'Prograf'), 'Nirmatrelvir-ritonavir with tacrolimus'],
      [swallowing('Fluconazole', 'Azithromycin', 'Citalopram'), 'Azithromycin, fluconazole and citalopram together'],
      [swallowing('Doxycycline', 'Ferrous sulfate'), 'Doxycycline with ferrous sulfate'],
      [swallowing('Genvoya', 'Eplerenone'), 'Elvitegravir with eplerenone'],
      [{ orders: [order('Ciprofloxacin'), tablet('Ferrous sulfate')] }, ''],
      [{ orders: [tablet('Ciprofloxacin'), order('Calcium gluconate', 9, { route: 'DIALYS' })] }, ''],
      [{ orders: [order('Ciprofloxacin', 9, { route: 'PO/IV' }), tablet('Zinc')] }, 'Ciprofloxacin with zinc'],
      [{ orders: [tablet('Ciprofloxacin'), order('Magnesium sulfate')] }, ''],
      [{ orders: [order('Erythromycin', 60, { frequency: 'stat' }), tablet('Simvastatin')] }, ''],
      [{ orders: [order('Erythromycin eye ointment', 1, { route: 'eye' }), tablet('Simvastatin')] }, ''],
      [swallowing('Azithromycin', 'Simvastatin', 'Ondansetron'), ''],
      [swallowing('Clarithromycin', 'Pravastatin'), ''],
      [swallowing('Clarithromycin', 'Zzyzx'), '? 1 medicine on the chart is not recognised'],
    ],
    antimicrobialContraindication: [
      [on('Ciprofloxacin', 1, having('G2P1, 22/40')), 'Ciprofloxacin is charted, and the chart shows pregnancy'],
      [on('Doxycycline', 1, { ...having(), ...measured('hcg', [900, 20]) }), 'Doxycycline is charted'],
      [on('Doxycycline', 1, { ...having(), ...measured('hcg', [2, 20]) }), ''],
      [on('Doxycycline', 1, having('not pregnant')), ''],
      [on('Doxycycline', 1, aged(5 * 365)), 'Doxycycline is charted, and the patient is aged'],
      [on('Doxycycline', 1, aged(5 * 365), { indication: 'Scrub typhus' }), ''],
      [on('Doxycycline', 1, measured('creatinine', [400, 1])), ''],
      [on('Ceftriaxone', 1, aged(10)), 'Ceftriaxone is charted'],
      [on('Ceftriaxone', 1, aged(60)), ''],
      [on('Gentamicin', 1, having('Myasthenia gravis')), 'Gentamicin is charted, and the chart shows myasthenia'],
      [on('Gentamicin', 1, having('no myasthenia')), ''],
      [on('Nitrofurantoin', 1, having('haemodialysis')), 'Nitrofurantoin is charted, and the patient is on dialysis'],
      [on('Nitrofurantoin', 1), '? No creatinine'],
    ],
    antimicrobialHarm: [
      [on('Bactrim', 60, measured('potassium', [6.1, 2])), 'Potassium: 6.1 mmol/L on 5 Feb, on co-trimoxazole'],
      [on('Bactrim', 60, measured('potassium', [6.1, 20], [5, 2])), ''],
      [on('Daptomycin', 200, measured('ck', [2400, 100])), 'Creatine kinase: 2,400'],
      [on('Daptomycin', 200), 'Creatine kinase: no result in 7 days, on daptomycin'],
      [on('Daptomycin', 100), ''],
      [on('Voriconazole', 100, measured('alt', [30, 120], [300, 2])), 'ALT: 300'],
      [on('Voriconazole', 100, measured('alt', [320, 120], [300, 2])), ''],
      [on('Linezolid', 300, measured('platelets', [250, 310], [70, 2])), 'Platelets: 70'],
      [on('Tazocin', 40, measured('neutrophils', [0.1, 2])), ''],
      [on('Tazocin', 300, measured('neutrophils', [0.1, 2]), { indication: 'Febrile neutropenia' }), ''],
      [on('Flucloxacillin', 400, measured('neutrophils', [4, 300], [0.4, 2])), 'Neutrophils: 0.4'],
      [on('Moxifloxacin', 10, measured('qtc', [500, 2])), 'QTc: 500 ms'],
      [on('Moxifloxacin', 200, measured('qtc', [520, 100])), '? QTc: 520 ms on 1 Feb, not repeated since'],
    ],
    antimicrobialOmission: omissions('Flucloxacillin'),
    levelOutOfRange: [
      [on('Vancomycin', 60, level('vancomycin', 20, 2), TWICE), ''],
      [
        on('Vancomycin', 60, { ...level('vancomycin', 24, 2), ...given('Vancomycin', 13) }, TWICE),
        'The vancomycin level was 24',
      ],
      [on('Vancomycin', 60, { ...level('vancomycin', 34, 2), ...given('Vancomycin', 4) }, TWICE), ''],
      [on('Vancomycin', 60, level('vancomycin', 34, 2, 'Vancomycin level (peak)'), TWICE), ''],
      [on('Vancomycin', 60, level('vancomycin', 24, 2), { frequency: 'continuous' }), ''],
      [
        on('Vancomycin', 60, level('vancomycin', 6, 2), TWICE),
        'The vancomycin level was 6 mg/L on 5 Feb; usual is at least 10',
      ],
      [on('Vancomycin', 20, level('vancomycin', 6, 2), TWICE), ''],
      [on('Gentamicin', 30, { ...level('gentamicin', 4, 2), ...given('Gentamicin', 10) }, DAILY), ''],
      [
        on('Gentamicin', 30, { ...level('gentamicin', 12, 2), ...given('Gentamicin', 10) }, DAILY),
        'The gentamicin level was 12',
      ],
      [on('Gentamicin', 30, level('gentamicin', 1.5, 2, 'Gentamicin level (trough)'), DAILY), 'The gentamicin level'],
      [on('Gentamicin', 30, { ...level('gentamicin', 1.5, 2), ...aged(4) }, DAILY), ''],
      [on('Voriconazole', 160, level('voriconazole', 7.2, 2), TWICE), 'The voriconazole level was 7.2'],
      lacking(
        on('Vancomycin', 60, level('vancomycin', 35, 2), TWICE),
        'The vancomycin level was 35 mg/L on 5 Feb; if it was a trough',
      ),
    ],
    longAminoglycoside: [
      [on('Amikacin', 49), 'Amikacin began on 3 Feb, over 48 hours ago'],
      [on('Amikacin', 47), ''],
      [on('Gentamicin', 100, {}, { indication: 'Enterococcal endocarditis' }), ''],
      [on('Tobramycin', 100, {}, { route: 'nebulised' }), ''],
      [on('Gentamicin', null), '? Gentamicin has no start'],
    ],
  },
  antithrombotic: {
    antithromboticInteraction: [
      [
        { ...swallowing('Warfarin', 'Flagyl'), ...measured('inr', [3.4, 2]) },
        'Metronidazole with warfarin: the INR rises, often steeply. INR: 3.4',
      ],
      [{ orders: [tablet('Warfarin'), order('Miconazole gel', 1, { route: 'topical' })] }, 'Miconazole with warfarin'],
      [swallowing('Xarelto', 'Carbamazepine'), 'Carbamazepine with rivaroxaban'],
      [{ orders: [order('Enoxaparin', 1, { indication: 'PE' }), tablet('Ibuprofen')] }, 'Enoxaparin with ibuprofen'],
      [{ orders: [order('Enoxaparin', 1, { indication: 'VTE prophylaxis' }), tablet('Ibuprofen')] }, ''],
      [swallowing('Aspirin', 'Ticagrelor', 'Atorvastatin'), ''],
      [swallowing('Warfarin', 'Zzyzx'), '? 1 medicine'],
    ],
    antithromboticContraindication: [
      [on('Warfarin', 1, having('pregnant')), 'Warfarin is charted, and the chart shows pregnancy'],
      [on('Enoxaparin', 1, having('pregnant')), ''],
      [on('Enoxaparin', 1, having('Previous HIT')), 'Enoxaparin is charted'],
      [on('Apixaban', 1, {}, { indication: 'Mechanical mitral valve' }), 'Apixaban is charted'],
      [on('Dabigatran', 1), '? No creatinine'],
    ],
    antithromboticHarm: [
      [on('Apixaban', 60, measured('platelets', [40, 2])), 'Platelets: 40'],
      [on('Apixaban', 60, measured('haemoglobin', [120, 70], [72, 2])), 'Haemoglobin: 72'],
      [on('Apixaban', 60, measured('haemoglobin', [75, 70], [72, 2])), ''],
      [on('Heparin', 160, measured('aptt', [160, 100])), '? APTT: 160'],
    ],
    antithromboticOmission: omissions('Apixaban'),
  },
  opioid: {
    opioidToxicity: [
      [on('Morphine', 9, measured('respiratoryRate', [8, 6], [14, 1])), 'Breathing was 8 /min'],
      [on('Morphine', 9, { ...measured('respiratoryRate', [16, 1]), ...aged(100) }), 'Breathing was 16'],
      [on('Morphine', 9, given('Narcan', 3)), 'Naloxone was given'],
      [{ orders: [order('Morphine'), order('Naloxone', 2, { frequency: 'stat' })] }, 'Naloxone was given'],
      [
        {
          orders: [order('Morphine'), order('Naloxone', 2, { frequency: 'once PRN' })],
          ...measured('respiratoryRate', [10, 1]),
        },
        '',
      ],
      [on('Targin', 9, { ...given('Oxycodone/naloxone', 3), ...measured('respiratoryRate', [14, 1]) }), ''],
      [on('Morphine', 9), '? No respiratory rate'],
    ],
    opioidInteraction: [
      [swallowing('Pethidine', 'Phenelzine'), 'Pethidine with phenelzine'],
      [swallowing('Targin', 'Sertraline'), ''],
      [swallowing('Morphine', 'Zzyzx'), '? 1 medicine'],
    ],
    opioidContraindication: [
      [on('Panadeine', 1, aged(8 * 365)), 'Codeine is charted'],
      [on('Codeine', 1), ''],
      [on('Pethidine', 1), '? No creatinine'],
    ],
    opioidHarm: [
      [on('Methadone', 200, measured('qtc', [530, 2])), 'QTc: 530'],
      [on('Morphine', 200, measured('qtc', [530, 2])), ''],
      [on('Methadone', 200, measured('qtc', [530, 100])), '? QTc'],
    ],
    opioidOmission: omissions('Methadone'),
  },
  general: {
    generalInteraction: [
      [swallowing('Clarithromycin', 'Colchicine'), 'Clarithromycin with colchicine'],
      [swallowing('Paracetamol', 'Colchicine'), ''],
      [swallowing('Warfarin', 'Zzyzx'), '? 1 medicine'],
    ],
    generalContraindication: [
      [on('Ramipril', 1, having('pregnant')), 'Ramipril is charted'],
      [on('Labetalol', 1, having('pregnant')), ''],
      [on('Metformin', 1), '? No creatinine'],
    ],
    generalHarm: [
      [on('Spironolactone', 200, measured('potassium', [6, 2])), 'Potassium: 6'],
      [on('Spironolactone', 200, measured('potassium', [5.5, 2])), ''],
      [on('Spironolactone', 200, measured('potassium', [6, 100])), '? Potassium'],
    ],
    generalOmission: omissions('Levetiracetam'),
  },
};
