import type { BodySite, ReferenceRow } from '#formulary/contract';
import { split } from './family.js';

type Syndrome = ReferenceRow<'syndromes'>;
type Lists = Partial<Record<'narrower' | 'oral' | 'pairs', string>> & { readonly days?: number };

/** Its first part reads `name: word, word`. */
const ofKind =
  (kind: Syndrome['kind']) =>
  (naming: string, bodySite: BodySite | null = null, { days, narrower, oral, pairs }: Lists = {}): Syndrome => {
    const [name = '', aliases] = split(naming, ':');
    return {
      name,
      aliases: split(aliases, ','),
      bodySite,
      kind,
      usualDays: days ?? null,
      narrower: split(narrower, ','),
      oral: split(oral, ','),
      combinations: split(pairs, ','),
      source: 'Model-written and unverified.',
    };
  };
const [infection, grave, unsourced] = [ofKind('infection'), ofKind('grave'), ofKind('unsourced')];
const [prophylaxis, other] = [ofKind('prophylaxis'), ofKind('notInfection')];

const WITH_LISTERIA = 'benzylpenicillin + betaLactam, amoxicillin + betaLactam, ampicillin + betaLactam';
const WITH_ANTITOXIN = 'clindamycin + antibacterials, linezolid + betaLactam';
const TWO_FOR_PSEUDOMONAS = 'aminoglycosides + betaLactam, ciprofloxacin + antibacterials, colistin + antibacterials';
const LUNG = {
  days: 7,
  narrower: 'benzylpenicillin, amoxicillin, ampicillin, flucloxacillin',
  oral: 'amoxicillin, amoxicillin-clavulanate, doxycycline, cefuroxime',
};
const KIDNEY = {
  narrower: 'amoxicillin, ampicillin, cefazolin, ceftriaxone',
  oral: 'amoxicillin, cefalexin, amoxicillin-clavulanate, co-trimoxazole, ciprofloxacin',
};
const SKIN = {
  narrower: 'benzylpenicillin, flucloxacillin, cefazolin',
  oral: 'phenoxymethylpenicillin, flucloxacillin, cefalexin, clindamycin, doxycycline, co-trimoxazole',
};
/** These infections are mixed, whatever the culture grew. */
const MIXED = { narrower: 'amoxicillin-clavulanate', oral: 'amoxicillin-clavulanate' };

export const STARTER_SYNDROMES: Syndrome[] = [
  grave(
    'meningitis: meningoencephalitis, ventriculitis, CNS infection, shunt infection, EVD infection, neurosyphilis',
    'brain',
    { pairs: WITH_LISTERIA },
  ),
  grave('encephalitis', 'brain', { pairs: WITH_LISTERIA }),
  grave('brain abscess: cerebral abscess, subdural empyema, intracranial abscess', 'brain', {
    pairs: 'metronidazole + antibacterials',
  }),
  grave(
    'endocarditis: IE, PVE, pacemaker infection, CIED infection, lead infection, graft infection, mycotic aneurysm, endovascular infection',
    'heart',
    { pairs: `${WITH_LISTERIA}, flucloxacillin + betaLactam, daptomycin + ceftaroline` },
  ),
  unsourced(
    'bacteraemia: bloodstream infection, blood stream infection, BSI, SAB, septicaemia, line sepsis, CLABSI, CRBSI, line infection, positive blood culture',
    'blood',
    { pairs: 'daptomycin + ceftaroline, vancomycin + ceftaroline' },
  ),
  grave('candidaemia: invasive candidiasis, fungaemia', 'blood'),
  unsourced('sepsis: septic shock', 'blood'),
  grave(
    'febrile neutropenia: neutropenic sepsis, neutropenic fever, febrile neutropaenia, neutropaenic sepsis',
    'blood',
    { pairs: 'aminoglycosides + betaLactam' },
  ),
  infection('community-acquired pneumonia: CAP', 'lung', LUNG),
  infection('hospital-acquired pneumonia: HAP, VAP, ventilator-associated pneumonia, nosocomial pneumonia', 'lung', {
    days: 8,
    narrower: 'flucloxacillin, cefazolin, amoxicillin-clavulanate, ceftriaxone',
    oral: 'amoxicillin-clavulanate, levofloxacin',
  }),
  infection(
    'pneumonia: LRTI, chest infection, lower respiratory tract infection, bronchopneumonia, chest sepsis',
    'lung',
    LUNG,
  ),
  infection('aspiration pneumonia: aspiration pneumonitis', 'lung', { days: 7, ...MIXED }),
  infection('COPD exacerbation: IECOPD, AECOPD, exacerbation of COPD, exacerbation COPD, bronchitis', 'lung', LUNG),
  infection('bronchiectasis', 'lung', { days: 21, pairs: TWO_FOR_PSEUDOMONAS }),
  grave(
    'lung abscess or empyema: lung abscess, empyema, parapneumonic, pleural infection, necrotising pneumonia, necrotizing pneumonia, cavitating, cavitary',
    'lung',
  ),
  grave('pneumocystis pneumonia: PJP, PCP, pneumocystis, PJP pneumonia, pneumocystis jirovecii pneumonia', 'lung'),
  grave('cystic fibrosis: CF', 'lung', { pairs: `${TWO_FOR_PSEUDOMONAS}, betaLactam + betaLactam` }),
  infection('cystitis: lower UTI, lower urinary tract infection, uncomplicated UTI, simple UTI', 'bladder', {
    days: 7,
    narrower: 'amoxicillin, ampicillin, cefazolin',
    oral: 'nitrofurantoin, trimethoprim, amoxicillin, cefalexin, amoxicillin-clavulanate',
  }),
  infection(
    'pyelonephritis: pyelo, upper UTI, upper urinary tract infection, urosepsis, urinary sepsis, urinary source, complicated UTI, cUTI, febrile UTI, complicated urinary tract infection',
    'kidney',
    { days: 14, ...KIDNEY },
  ),
  // It may be in the kidney, so it takes the kidney's drugs.
  infection('urinary infection: UTI, urinary tract infection, CAUTI', 'bladder', { days: 14, ...KIDNEY }),
  infection('prostatitis: epididymitis, orchitis', 'kidney', { oral: 'ciprofloxacin, co-trimoxazole' }),
  other(
    'asymptomatic bacteriuria: ASB, asymptomatic UTI, asymptomatic candiduria, bacteriuria, positive urine, positive MSU, positive CSU, positive dipstick, cloudy urine, smelly urine, malodorous urine, offensive urine, urine colonisation, urine colonization',
    'bladder',
  ),
  infection('cellulitis: erysipelas, SSTI, skin infection, soft tissue infection', 'skin', { days: 10, ...SKIN }),
  infection('wound infection: surgical site infection, SSI, skin abscess, mastitis, impetigo', 'skin', { days: 14 }),
  infection('bite: bites', 'skin', { days: 14, ...MIXED }),
  infection('diabetic foot infection: diabetic foot, DFI, diabetic ulcer, foot ulcer', 'skin'),
  grave(
    'necrotising infection: necrotising fasciitis, necrotizing fasciitis, nec fasc, Fournier, gas gangrene, necrotising, necrotizing, NSTI, myonecrosis, fasciitis',
    'skin',
    { pairs: WITH_ANTITOXIN },
  ),
  grave('toxic shock: TSS, STSS, iGAS, invasive GAS, invasive group A', 'blood', { pairs: WITH_ANTITOXIN }),
  grave(
    'bone or joint infection: osteomyelitis, septic arthritis, prosthetic joint infection, PJI, discitis, spondylodiscitis, septic joint, infected prosthesis, infected metalwork',
    'bone',
    { pairs: 'fusidic acid + antibacterials' },
  ),
  infection(
    'intra-abdominal infection: peritonitis, cholangitis, cholecystitis, diverticulitis, appendicitis, intraabdominal infection, abdominal infection, abdominal sepsis, biliary sepsis, biliary source, biliary infection, abdominal source, IAI',
    'abdomen',
    MIXED,
  ),
  grave(
    'deep infection: CNS, abscess, collection, undrained, mediastinitis, endophthalmitis, orbital cellulitis, epiglottitis, Ludwig, Lemierre, pyomyositis, pyonephrosis, obstructed, perforation, perforated, anastomotic leak, melioidosis, nocardiosis, actinomycosis, aspergillosis, mucormycosis, fungal, typhoid, enteric fever',
  ),
  infection('ear, nose or throat infection: tonsillitis, pharyngitis, otitis media, sinusitis', 'throat', {
    days: 10,
    oral: 'phenoxymethylpenicillin, amoxicillin, amoxicillin-clavulanate',
  }),
  infection('pelvic infection: PID, pelvic inflammatory disease, endometritis, chorioamnionitis', 'genital'),
  infection(
    'C. difficile infection: C difficile, C diff, Cdiff, CDI, CDAD, Clostridioides difficile, Clostridium difficile, pseudomembranous colitis',
    'gut',
    { pairs: 'metronidazole + antibacterials' },
  ),
  grave('tuberculosis: TB, mycobacterial, MAC, NTM', null, { pairs: 'antibacterials + antibacterials' }),
  prophylaxis('surgical prophylaxis: perioperative prophylaxis, preoperative prophylaxis, postoperative prophylaxis'),
  prophylaxis('prophylaxis: ppx, prevention, suppression, prophylactic, suppressive'),
  other('another use of an antimicrobial: prokinetic, gastroparesis, gut motility, hepatic encephalopathy, SIADH'),
  other('atrial fibrillation: AF, AFib, NVAF, atrial flutter, stroke prevention'),
  other('venous thromboembolism: VTE, DVT, PE, deep vein thrombosis, pulmonary embolism, pulmonary embolus'),
  other('VTE prophylaxis: DVT prophylaxis, thromboprophylaxis, VTE prevention, DVT prevention, VTE ppx, DVT ppx'),
  other('acute coronary syndrome: ACS, NSTEMI, STEMI, unstable angina'),
  other('mechanical valve: mechanical heart valve, mechanical mitral valve, mechanical aortic valve'),
];
