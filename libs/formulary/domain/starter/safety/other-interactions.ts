import { UNVERIFIED, interaction } from './interaction.js';

const [QTC, POTASSIUM, KIDNEYS] = [{ test: 'QTc' }, { test: 'Potassium' }, { test: 'Creatinine' }];
const SWALLOWED = { routes: 'swallowed' } as const;
const TREATMENT = { onlyFor: ['venous thromboembolism', 'atrial fibrillation', 'mechanical valve'] };

// prettier-ignore
export const OTHER_INTERACTIONS = [
  interaction('never', 'Carbapenems with valproate', 'Carbapenem + valproate',
    'valproate levels collapse within a day, and seizures can follow | Change the class of antibiotic or add other seizure cover; a higher dose does not help'),

  interaction('never', 'QT: strong prolongers with antiarrhythmics', 'Strong QT prolongers + QT-prolonging antiarrhythmics',
    'both lengthen the QT interval, and torsades de pointes can follow | Change one of the two, and record an ECG', QTC),
  interaction('avoid', 'QT: with antiarrhythmics', 'QT-prolonging antimicrobials + QT-prolonging antiarrhythmics',
    'both lengthen the QT interval | Choose another antimicrobial, or record an ECG and correct potassium and magnesium', QTC),
  interaction('avoid', 'QT: strong prolongers', 'Strong QT prolongers, clarithromycin + Other QT-prolonging drugs, QT-prolonging antimicrobials',
    'both lengthen the QT interval | Change one of the two, or record an ECG and correct potassium and magnesium', QTC),
  interaction('adjust', 'QT: two prolongers', 'QT-prolonging antimicrobials + Other QT-prolonging drugs, QT-prolonging antimicrobials',
    'both lengthen the QT interval | Record an ECG, and correct potassium and magnesium', QTC),
  interaction('adjust', 'QT: co-trimoxazole', 'co-trimoxazole + QT-prolonging antiarrhythmics', 'both can lengthen the QT interval | Record an ECG, and check potassium', QTC),
  interaction('adjust', 'QT: with ondansetron', 'Strong QT prolongers + ondansetron', 'both lengthen the QT interval | Record an ECG, or choose another antiemetic', { ...QTC, ...UNVERIFIED }),
  interaction('avoid', 'Sofosbuvir with amiodarone', 'sofosbuvir + amiodarone', 'severe bradycardia can follow | Change one of the two, or monitor the heart'),

  interaction('never', 'Serotonin: linezolid with its gravest partners', 'linezolid + Monoamine oxidase inhibitors, pethidine, tramadol, dextromethorphan',
    'serotonin toxicity or a hypertensive crisis can follow | Change one of the two'),
  interaction('avoid', 'Serotonin: linezolid', `linezolid + Serotonergic antidepressants, Serotonergic opioids, Tricyclic antidepressant, Triptan, mirtazapine, trazodone, bupropion, buspirone, lithium`,
    'serotonin toxicity can follow | Choose another antibiotic, or watch for fever, clonus and agitation'),
  interaction('avoid', 'Linezolid with sympathomimetics', 'linezolid + pseudoephedrine, ephedrine, methylphenidate, dexamfetamine, lisdexamfetamine, atomoxetine, midodrine',
    'blood pressure can rise steeply | Withhold the second drug, or watch the blood pressure'),
  interaction('never', 'Serotonin: opioids with MAO inhibitors', 'Serotonergic opioids + Monoamine oxidase inhibitors', 'serotonin toxicity can follow, and can be fatal | Choose another opioid'),
  interaction('avoid', 'Serotonin: fentanyl with MAO inhibitors', 'fentanyl + MAOI, methylene blue', 'serotonin toxicity can follow | Choose another opioid, or watch for fever, clonus and agitation', UNVERIFIED),
  interaction('adjust', 'Serotonin: opioids with antidepressants', 'tramadol, pethidine, tapentadol + Serotonergic antidepressants, bupropion',
    'serotonin toxicity or seizures can follow | Choose another analgesic, or watch for fever, clonus and agitation'),

  interaction('never', 'Opioids with blockers', 'Full opioid agonists, buprenorphine, nalbuphine + naltrexone, nalmefene', 'the opioid is blocked, causing pain or withdrawal | Review the two together with the prescriber'),
  interaction('avoid', 'Opioids with nalbuphine', 'Full opioid agonists, buprenorphine + nalbuphine', 'pain or withdrawal can follow | Use one opioid'),
  interaction('avoid', 'Methadone with buprenorphine', 'methadone + buprenorphine', 'withdrawal can follow | Use one of the two'),

  interaction('avoid', 'Potassium: trimethoprim with potassium-sparing diuretics', 'trimethoprim + Potassium-sparing diuretic',
    'potassium rises, and sudden death has followed | Choose another antibiotic, or check potassium within 2 to 3 days', POTASSIUM),
  interaction('adjust', 'Potassium: trimethoprim', 'trimethoprim + Drugs that retain potassium, Potassium, Calcineurin inhibitor',
    'potassium rises | Check it and creatinine within 2 to 3 days', POTASSIUM),
  interaction('adjust', 'Potassium: amphotericin with digoxin', 'amphotericin B + digoxin, QT-prolonging antiarrhythmics',
    'potassium falls, which provokes arrhythmia | Check it daily and replace it', POTASSIUM),

  interaction('avoid', 'Chelation: quinolones and tetracyclines', 'Fluoroquinolone, Tetracycline + Metals that bind drugs',
    'the metal binds the antibiotic, which is then not absorbed | Withhold it, or give the antibiotic 2 hours before or 6 hours after it', SWALLOWED),
  interaction('avoid', 'Chelation: antivirals', 'dolutegravir, bictegravir, raltegravir, elvitegravir, cabotegravir, baloxavir + Metals that bind drugs',
    'the metal binds the antiviral, which is then not absorbed | Withhold it, or give the antiviral 2 hours before or 6 hours after it', SWALLOWED),
  interaction('never', 'Stomach acid: antiretrovirals', 'Proton pump inhibitor + rilpivirine, atazanavir', 'without stomach acid the antiviral is not absorbed | Stop the acid suppressant, or change the antiviral'),
  interaction('adjust', 'Stomach acid: other antimicrobials', 'Proton pump inhibitor, H2 antagonist + itraconazole, ketoconazole, ledipasvir, velpatasvir, rilpivirine, atazanavir',
    'with less stomach acid the antimicrobial is poorly absorbed | Stop the acid suppressant, or check the product and its timing', SWALLOWED),
  interaction('adjust', 'Binding in the gut', 'colestyramine + Vitamin K antagonist', 'the anticoagulant is not absorbed | Give them at least 4 hours apart', { ...SWALLOWED, ...UNVERIFIED }),

  interaction('never', 'Marrow: folate antagonists with methotrexate', 'trimethoprim, sulfamethoxazole, sulfadiazine, pyrimethamine + methotrexate',
    'the marrow can fail, which can be fatal | Choose another antibiotic, and check the blood count', { test: 'Neutrophils' }),
  interaction('adjust', 'Methotrexate cleared more slowly', 'piperacillin, benzylpenicillin, ciprofloxacin + methotrexate',
    'methotrexate can build up, above all at high doses | Check the blood count and kidneys, or choose another antibiotic', { test: 'Neutrophils' }),
  interaction('avoid', 'Marrow: with clozapine', 'co-trimoxazole, chloramphenicol, linezolid, ganciclovir, valganciclovir, flucytosine + clozapine',
    'both can cause agranulocytosis | Choose another antimicrobial, or check the blood count twice a week', { test: 'Neutrophils', ...UNVERIFIED }),
  interaction('adjust', 'Marrow: two suppressants', 'ganciclovir, valganciclovir, ribavirin + zidovudine, Thiopurine',
    'both suppress the marrow | Check the blood count twice a week', { test: 'Neutrophils' }),
  interaction('adjust', 'Marrow: co-trimoxazole with thiopurines', 'co-trimoxazole + Thiopurine', 'both suppress the marrow | Check the blood count',
    { test: 'Neutrophils', onlyFor: ['cystitis', 'urinary infection', 'pyelonephritis', 'cellulitis', 'bone or joint infection'], ...UNVERIFIED }),
  interaction('avoid', 'Ganciclovir with imipenem', 'ganciclovir, valganciclovir + imipenem', 'seizures can follow | Choose another antibiotic', UNVERIFIED),
  interaction('never', 'Maribavir with ganciclovir', 'maribavir + ganciclovir, valganciclovir', 'the first stops the second from working | Use one of the two', UNVERIFIED),

  interaction('avoid', 'Bleeding: oral anticoagulants with NSAIDs', 'Oral anticoagulants + NSAID', 'the risk of bleeding rises, above all from the gut | Stop the anti-inflammatory', { test: 'Haemoglobin' }),
  interaction('avoid', 'Bleeding: treatment heparin with NSAIDs', 'Heparins, fondaparinux + NSAID', 'the risk of bleeding rises, above all from the gut | Stop the anti-inflammatory', { test: 'Haemoglobin', ...TREATMENT }),
  interaction('adjust', 'Bleeding: oral anticoagulants with antiplatelets', 'Oral anticoagulants + antiplatelet',
    'the risk of bleeding rises | Confirm that both are needed and for how long, and protect the stomach', { test: 'Haemoglobin' }),
  interaction('never', 'Bleeding: thrombolysis on an oral anticoagulant', 'Oral anticoagulants + thrombolytic', 'major bleeding can follow | Ask the treating specialist now'),
  interaction('avoid', 'Bleeding: two P2Y12 inhibitors', 'clopidogrel, prasugrel, ticagrelor + clopidogrel, prasugrel, ticagrelor', 'the two do the same, and bleeding is likelier | Stop one', UNVERIFIED),
  interaction('adjust', 'Bleeding: antiplatelets with NSAIDs', 'aspirin, clopidogrel, prasugrel, ticagrelor + NSAID', 'the risk of bleeding from the gut rises | Stop the anti-inflammatory, or protect the stomach'),
  interaction('adjust', 'Bleeding: with ibrutinib', 'Oral anticoagulants + ibrutinib, acalabrutinib', 'the risk of bleeding rises | Confirm the plan with haematology'),

  interaction('avoid', 'Kidneys and hearing: two aminoglycosides or a polymyxin', 'Aminoglycoside + Aminoglycoside, Polymyxin, cisplatin, cidofovir, foscarnet',
    'both harm the kidneys or hearing | Use one of the two, or check creatinine daily', KIDNEYS),
  interaction('adjust', 'Kidneys: two nephrotoxins', 'Aminoglycoside, amphotericin B, Polymyxin, foscarnet, cidofovir + Calcineurin inhibitor, amphotericin B, cisplatin, NSAID, tenofovir, pentamidine',
    'both harm the kidneys | Check creatinine daily, or change one of the two', KIDNEYS),
  interaction('never', 'Muscle: fusidic acid with statins', 'fusidic acid + Statin', 'rhabdomyolysis can follow, and has been fatal | Withhold the statin until a week after the course', { test: 'Creatine kinase' }),
  interaction('adjust', 'Muscle: daptomycin with statins', 'daptomycin + Statin, Fibrate', 'both can harm muscle | Withhold the lipid drug, or check creatine kinase twice a week', { test: 'Creatine kinase', ...UNVERIFIED }),
  interaction('never', 'Tetracyclines with retinoids', 'Tetracycline + Retinoid', 'pressure in the skull can rise | Change one of the two'),
  interaction('avoid', 'Mefloquine with quinine or valproate', 'mefloquine + quinine, valproate', 'seizures can follow | Change one of the two'),
  interaction('adjust', 'Dolutegravir with metformin', 'dolutegravir + metformin', 'metformin builds up | Check its dose against the kidneys'),
  interaction('never', 'Dofetilide cleared more slowly', 'trimethoprim, dolutegravir, bictegravir + dofetilide', 'dofetilide builds up, and torsades de pointes can follow | Change one of the two', { ...QTC, ...UNVERIFIED }),
];
