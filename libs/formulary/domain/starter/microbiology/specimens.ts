import type { BodySite, ReferenceRow } from '#formulary/contract';
import { split } from '../family.js';

type Specimen = ReferenceRow<'specimens'>;

/** In order of priority. The last part is `words, words | codes`; the codes are WHONET's and HL7's. */
const ROWS: [name: string, site: BodySite, kind: Specimen['kind'], words: string][] = [
  ['Serology', 'other', 'screen', 'immunology, antibody, antibodies'],
  [
    'CSF',
    'brain',
    'sterile',
    'cerebrospinal, cerebro spinal, spinal fluid, lumbar puncture, ventricular fluid, EVD, shunt fluid, shunt tap, ventricular drain, lumbar drain, liquor cerebrospinalis | sf lp',
  ],
  [
    'Catheter tip',
    'skin',
    'notSterile',
    'tip, exit site, line site, cannula site, catheter site, insertion site | ca ctp',
  ],
  ['Brain tissue', 'brain', 'sterile', 'brain, cerebral, subdural, intracranial, meninges'],
  [
    'Heart valve or pericardium',
    'heart',
    'sterile',
    'valve, vegetation, pericardial, pericardium, pacemaker lead | pcfl',
  ],
  [
    'Pleural fluid',
    'lung',
    'sterile',
    'pleural, empyema, thoracentesis, lung tissue, lung biopsy, lung aspirate | pf plr',
  ],
  [
    'Joint fluid',
    'bone',
    'sterile',
    'synovial, synovium, joint aspirate, joint aspiration, joint tissue, knee aspirate, hip aspirate, shoulder aspirate, elbow aspirate, ankle aspirate, wrist aspirate, knee fluid, hip fluid, periprosthetic, sonicate, sonication | jt snv',
  ],
  [
    'Peritoneal fluid',
    'abdomen',
    'sterile',
    'peritoneal, ascites, ascitic, paracentesis, abdominal fluid, dialysate, dialysis fluid, dialysis effluent, PD fluid, PD effluent, PD bag, CAPD, liver abscess, liver aspirate | ab prt pdf diaf',
  ],
  ['Vitreous', 'eye', 'sterile', 'aqueous, intraocular, anterior chamber'],
  ['Amniotic fluid', 'genital', 'sterile', 'amniotic | am amn'],
  ['Bone marrow', 'blood', 'sterile', 'marrow | bm mar'],
  [
    'Body fluid in a bottle',
    'other',
    'sterile',
    'fluid received in blood culture, fluid in blood culture, fluid in bactec, fluid in bc',
  ],
  [
    'Blood',
    'blood',
    'sterile',
    'blood culture, bld, bc, bcx, bcul, bcult, bldc, blc, bactec, bact alert, bactalert, aerobic bottle, anaerobic bottle, paediatric bottle, peds plus, lytic bottle, haemoculture, BCID, venepuncture, venipuncture | bl b/c blda bldv wb 119297000',
  ],
  [
    'Screening swab',
    'other',
    'screen',
    'screen, screening, surveillance, carriage, colonisation, colonization, MRSA, VRE, CRE, CPE, MRO, ESBL',
  ],
  [
    'Carriage swab',
    'other',
    'screen',
    'nose, nasal, nares, nostril, axilla, groin swab, perineum, perineal swab, rectal, rectum, perianal swab | no re',
  ],
  ['Nephrostomy urine', 'kidney', 'notSterile', 'nephrostomy, renal pelvis, ureteric'],
  [
    'Urine',
    'bladder',
    'notSterile',
    'urinary, MSU, MSSU, CSU, midstream, mid stream, clean catch, suprapubic, IDC, ucx, urcul | ur uc urc urt urn uri spa',
  ],
  [
    'Lower respiratory',
    'lung',
    'notSterile',
    'BAL, bronchoalveolar, bronchial, bronch, lavage, tracheal, endotracheal, ETT, ETA, trach, respiratory | ba br tr',
  ],
  ['Sputum', 'lung', 'notSterile', 'spt, phlegm | sp sptc spu'],
  ['Stool', 'gut', 'notSterile', 'faeces, faecal, stl, colostomy, ileostomy | st'],
  [
    'Throat or ear swab',
    'throat',
    'notSterile',
    'throat, pharyngeal, pharynx, nasopharyngeal, NPA, tonsil, mouth, oral, ear, sinus | th ea',
  ],
  ['Eye swab', 'eye', 'notSterile', 'eye, conjunctival, conjunctiva, cornea, corneal | ey'],
  [
    'Genital swab',
    'genital',
    'notSterile',
    'genital, vaginal, vagina, HVS, LVS, cervical swab, cervix, endocervical, urethral, vulval, penile, placenta, semen | ge va cx',
  ],
  ['Drain fluid', 'other', 'notSterile', 'drain, drainage, gastric | dr drn'],
  ['Bile', 'abdomen', 'notSterile', 'biliary, gallbladder, gall bladder | bi'],
  [
    'Wound swab',
    'skin',
    'notSterile',
    'wound, ulcer, skin, burn, blister, boil, pustule, lesion, nail, superficial, foot culture | wd wnd sk',
  ],
  ['Swab', 'other', 'notSterile', 'swb | sw'],
  ['Bone or joint', 'bone', 'sterile', 'bone, joint, vertebra, vertebral, disc, prosthesis, bursa, epidural | bo'],
  ['Pus', 'other', 'notSterile', 'abscess | ps as abs'],
  ['Tissue', 'other', 'sterile', 'biopsy, lymph node, fascia, muscle, graft | ti tiss bx'],
  ['Body fluid', 'other', 'sterile', 'fluid, aspirate, sterile site | fl fld flu bf'],
  ['Other specimen', 'other', 'notSterile', '| ot'],
  [
    'Not a specimen',
    'other',
    null,
    'septic screen, sepsis screen, viral screen, blood stained, occult blood, with blood, blood agar, blood cells',
  ],
];

export const SPECIMENS = ROWS.map(([name, bodySite, kind, written], index): Specimen => {
  const [words, codes] = written.split('|');
  return {
    name,
    bodySite,
    kind,
    aliases: split(words, ','),
    codes: split(codes, ' '),
    priority: 10 * (index + 1),
    source: 'Model-written and unverified.',
  };
});
