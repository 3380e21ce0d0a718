import type { Gravity, ReferenceRow } from '#formulary/contract';
import { split } from '../family.js';

type Row = ReferenceRow<'contraindications'>;

const row = (gravity: Gravity, name: string, drugs: string, when: Partial<Row>, effect: string): Row => ({
  name,
  drugs: split(drugs, ','),
  conditions: [],
  underAgeMonths: null,
  clearanceUnder: null,
  unlessFor: [],
  gravity,
  effect,
  source: null,
  ...when,
});

const having = (conditions: string, unlessFor = '') => ({
  conditions: split(conditions, ','),
  unlessFor: split(unlessFor, ','),
});
const PREGNANT = having('pregnancy');
const NO_OTHER_DRUG = 'rickettsia, typhus, spotted fever, Q fever, anthrax, plague, cholera, Lyme, ehrlichiosis';
const LABELS = 'US labels, second-hand';
const NICE = 'NICE and PHE summary 2022';

// prettier-ignore
export const STARTER_CONTRAINDICATIONS: Row[] = [
  row('avoid', 'Tetracyclines in pregnancy', 'Tetracycline', having('pregnancy', NO_OTHER_DRUG), "It marks the baby's teeth and bones. Choose another antibiotic"),
  row('avoid', 'Quinolones in pregnancy', 'Fluoroquinolone', having('pregnancy', 'anthrax, plague, tuberculosis'), 'Safer antibiotics usually exist. Choose another'),
  row('avoid', 'Folate antagonists in pregnancy', 'trimethoprim, pyrimethamine', having('pregnancy', 'pneumocystis, PJP, PCP, toxoplasmosis, melioidosis'),
    'It can cause birth defects in the first trimester. Check the gestation, or choose another antibiotic'),
  row('avoid', 'Azoles in pregnancy', 'fluconazole, itraconazole, ketoconazole, posaconazole, voriconazole, isavuconazole', PREGNANT, 'It can cause miscarriage and birth defects. Choose another antifungal'),
  row('never', 'Teratogenic antimicrobials', 'ribavirin, griseofulvin, molnupiravir, primaquine, cidofovir, streptomycin, kanamycin', PREGNANT, 'It can harm the baby. Stop it and seek specialist advice'),
  row('avoid', 'Other antimicrobials in pregnancy', 'ganciclovir, valganciclovir, flucytosine, chloramphenicol, albendazole, ivermectin, telavancin', PREGNANT, 'It may harm the baby. Seek specialist advice'),
  row('never', 'Vitamin K antagonists in pregnancy', 'Vitamin K antagonist', { ...having('pregnancy', 'mechanical'), source: 'US label' }, 'It causes birth defects and bleeding in the baby. Change the anticoagulant'),
  row('never', 'Direct anticoagulants in pregnancy', 'Direct oral anticoagulant', PREGNANT, 'It crosses the placenta. Change the anticoagulant'),
  row('avoid', 'Anti-inflammatories in pregnancy', 'NSAID', PREGNANT, "From 20 weeks it harms the baby's kidneys and ductus. Choose another analgesic"),
  row('never', 'Other teratogens', 'ACE inhibitor, Angiotensin receptor blocker, Retinoid, valproate, methotrexate, mycophenolate, leflunomide, thalidomide, lenalidomide, bosentan, ambrisentan, macitentan', PREGNANT,
    'It can cause birth defects. Seek specialist advice today'),

  row('avoid', 'Tetracyclines in children', 'Tetracycline', { underAgeMonths: 96, unlessFor: split(NO_OTHER_DRUG, ',') }, 'Under 8 years it can stain teeth. Choose another antibiotic unless nothing else will do'),
  row('avoid', 'Ceftriaxone in newborns', 'ceftriaxone', { underAgeMonths: 1, unlessFor: ['gonococcal', 'ophthalmia'] }, 'In a newborn it displaces bilirubin and precipitates with calcium. Choose another antibiotic'),
  row('avoid', 'Sulfonamides in young infants', 'co-trimoxazole, sulfamethoxazole, sulfadiazine', { underAgeMonths: 1.4, unlessFor: ['toxoplasmosis', 'pneumocystis', 'PJP', 'HIV'] }, 'Under 6 weeks it risks kernicterus. Choose another antibiotic'),
  row('avoid', 'Nitrofurantoin in young infants', 'nitrofurantoin', { underAgeMonths: 3 }, 'Under 3 months it risks haemolysis. Choose another antibiotic'),
  row('avoid', 'Erythromycin and chloramphenicol in newborns', 'erythromycin, chloramphenicol', { underAgeMonths: 1, unlessFor: ['chlamydia', 'pertussis'] }, 'It is toxic to a newborn. Choose another antibiotic'),
  row('never', 'Codeine in children', 'codeine', { underAgeMonths: 144 }, 'Some children turn it into morphine fast enough to stop breathing. Choose another analgesic'),
  row('avoid', 'Tramadol in children', 'tramadol', { underAgeMonths: 144 }, 'Some children activate it fast enough to stop breathing. Check local policy'),
  row('avoid', 'Aspirin in children', 'aspirin', { underAgeMonths: 192, unlessFor: split('Kawasaki, PIMS, MIS-C, shunt, stent, Fontan, cardiac, stroke, antiplatelet, rheumatic, prophylaxis, pre-eclampsia', ',') }, "Under 16 years it risks Reye's syndrome. Confirm the indication"),

  row('avoid', 'Nitrofurantoin and kidneys', 'nitrofurantoin', { clearanceUnder: 30, source: NICE }, 'Too little reaches the urine, and it builds up. Choose another antibiotic'),
  row('adjust', 'Nitrofurantoin and weaker kidneys', 'nitrofurantoin', { clearanceUnder: 45, source: NICE }, 'It is advised from 45 mL/min. Choose another antibiotic if one will do'),
  row('avoid', 'Other antimicrobials and kidneys', 'methenamine, tetracycline, oxytetracycline, demeclocycline, lymecycline, cidofovir', { clearanceUnder: 30 }, 'It builds up or harms the kidneys further. Choose another'),
  row('avoid', 'Dabigatran and fondaparinux, and kidneys', 'dabigatran, fondaparinux', { clearanceUnder: 30 }, 'It builds up and can cause bleeding. Change the anticoagulant'),
  row('avoid', 'Rivaroxaban and edoxaban, and kidneys', 'rivaroxaban, edoxaban', { clearanceUnder: 15, source: LABELS }, 'It builds up and can cause bleeding. Change the anticoagulant'),
  row('avoid', 'Pethidine and kidneys', 'pethidine', { clearanceUnder: 30 }, 'Its metabolite builds up and causes seizures. Choose another opioid'),
  row('avoid', 'Tapentadol and dihydrocodeine, and kidneys', 'tapentadol, dihydrocodeine', { clearanceUnder: 30 }, 'It can build up. Choose another opioid'),
  row('avoid', 'Anti-inflammatories and metformin, and kidneys', 'NSAID, metformin', { clearanceUnder: 30 }, 'It harms the kidneys or builds up. Withhold it'),

  row('avoid', 'Myasthenia gravis', 'Aminoglycoside, Fluoroquinolone, Macrolide, Polymyxin', having('myasthenia'), 'It can bring on a myasthenic crisis. Choose another antibiotic'),
  row('avoid', 'G6PD deficiency', 'dapsone, primaquine, nitrofurantoin, co-trimoxazole, rasburicase, methylene blue', having('G6PD deficiency, G6PD deficient, favism'), 'It can cause haemolysis. Choose another drug'),
  row('avoid', 'Long QT syndrome', 'QT-prolonging antimicrobials, methadone', having('long QT, LQTS, prolonged QT, QT prolongation, torsades'), 'It lengthens the QT interval further. Choose another drug'),
  row('adjust', 'Epilepsy', 'tramadol, pethidine, imipenem, mefloquine, cycloserine', having('epilepsy, seizure'), 'It lowers the seizure threshold. Choose another drug if one will do'),
  row('avoid', 'Aortic aneurysm or tendon rupture', 'Fluoroquinolone', having('aortic aneurysm, aortic dissection, Marfan, tendon rupture'), 'It weakens collagen. Choose another antibiotic'),
  row('never', 'Heparin-induced thrombocytopenia', 'Heparins', having('heparin induced thrombocytopenia, HITT, HITTS, HIT'), 'It can cause clots again. Stop every heparin, flushes too'),
  row('never', 'Mechanical valve', 'Direct oral anticoagulant', having('mechanical valve, mechanical heart valve, mechanical mitral, mechanical aortic, mechanical AVR, mechanical MVR'), 'It does not protect the valve. Change the anticoagulant'),
  row('avoid', 'Antiphospholipid syndrome or mitral stenosis', 'Direct oral anticoagulant', having('antiphospholipid, mitral stenosis'), 'It protects less well against clots. Review the anticoagulant'),
  row('never', 'Active bleeding', 'anticoagulant, thrombolytic', having('active bleeding, active bleed, actively bleeding, acute intracranial haemorrhage'), 'It worsens bleeding. Review it now'),
  row('avoid', 'Earlier stroke', 'prasugrel', having('stroke, TIA'), 'It raises the risk of bleeding in the brain. Choose another antiplatelet'),
  row('avoid', 'Heart failure', 'itraconazole', having('heart failure, CCF, CHF, HFrEF'), 'It weakens the heart. Choose another antifungal'),
];
