import type { PatientGroup } from '#pathways/contract';
import * as abdomen from './abdomen.js';
import * as chest from './chest.js';
import * as children from './children.js';
import * as sepsis from './sepsis.js';
import * as skin from './skin-and-bone.js';
import type { Branch } from './tree.js';

export type StarterMedia = Record<'image' | 'pdf' | 'audio', string>;

export interface Infection {
  readonly title: string;
  readonly category: string;
  readonly audience: PatientGroup[];
  /** Other names for it, and its usual organisms. */
  readonly terms: string;
  readonly root: (media: StarterMedia) => Branch;
}

const forGroups =
  (...audience: PatientGroup[]) =>
  (title: string, category: string, terms: string, root: Branch | Infection['root']): Infection => ({
    title,
    category,
    audience,
    terms,
    root: typeof root === 'function' ? root : () => root,
  });
const [adult, child, neonate] = [forGroups('adult'), forGroups('child'), forGroups('neonate')];

const [EMERGENCY, ID, CHEST, ENT] = [
  'Emergency Medicine',
  'Infectious Diseases',
  'Respiratory Medicine',
  'Ear, Nose and Throat',
];
const [URINE, GUT, SKIN, CHILDREN] = ['Kidney and Urinary Tract', 'Gastroenterology', 'Dermatology', 'Paediatrics'];

const COLIFORMS = 'E. coli Escherichia Klebsiella Proteus Enterobacterales Gram-negative ESBL';
const STAPH = 'S. aureus Staphylococcus MRSA MSSA';
const STREP = 'Streptococcus pyogenes group A GAS';
const AIRWAY = 'Streptococcus pneumoniae pneumococcus Haemophilus influenzae Moraxella';
const MENINGES = 'CNS CSF meningococcal meningococcus Neisseria meningitidis pneumococcus Listeria';
const ANAEROBES = 'anaerobes Bacteroides';

// prettier-ignore
export const INFECTIONS = {
  sepsis: adult('Adult sepsis', EMERGENCY, `septic septicaemia urosepsis bacteraemia unknown source ${COLIFORMS}`, sepsis.SEPSIS),
  shock: adult('Septic shock', EMERGENCY, 'sepsis hypotension ICU', sepsis.SHOCKED),
  meningitis: adult('Meningitis', ID, MENINGES, sepsis.MENINGITIS),
  neutropenia: adult('Febrile neutropenia', 'Oncology', 'neutropenic neutropaenia sepsis fever chemotherapy Pseudomonas', sepsis.NEUTROPENIA),
  aureus: adult('Staphylococcus aureus bacteraemia', ID, `SAB blood culture bloodstream golden ${STAPH}`, sepsis.AUREUS),
  candida: adult('Candidaemia', ID, 'Candida albicans glabrata yeast fungaemia blood culture bloodstream', sepsis.CANDIDA),
  pneumonia: adult('Community-acquired pneumonia', CHEST, `CAP LRTI chest infection Mycoplasma Legionella ${AIRWAY}`, chest.PNEUMONIA),
  hospitalPneumonia: adult('Hospital-acquired pneumonia', CHEST, 'HAP VAP LRTI chest infection Pseudomonas Klebsiella MRSA', chest.HOSPITAL_PNEUMONIA),
  aspiration: adult('Aspiration pneumonia', CHEST, 'chest infection pneumonitis', chest.ASPIRATION),
  copd: adult('COPD exacerbation', CHEST, `IECOPD COAD bronchitis chest infection ${AIRWAY}`, chest.COPD),
  throat: adult('Sore throat', ENT, `tonsillitis pharyngitis URTI ${STREP}`, chest.SORE_THROAT),
  sinusitis: adult('Sinusitis', ENT, 'rhinosinusitis URTI', chest.SINUSITIS),
  urinary: adult('Urinary infection', URINE, `UTI urine tract bacteriuria ${COLIFORMS}`, abdomen.URINARY),
  cystitis: adult('Cystitis', URINE, `lower UTI urine urinary tract bladder infection ${COLIFORMS}`, abdomen.CYSTITIS),
  pyelonephritis: adult('Pyelonephritis', URINE, `upper UTI urine urinary tract kidney infection ${COLIFORMS}`, abdomen.PYELONEPHRITIS),
  catheter: adult('Catheter-associated urinary infection', URINE, `CAUTI UTI IDC urine tract ${COLIFORMS}`, abdomen.CATHETER),
  prostatitis: adult('Prostatitis', URINE, `prostate UTI ${COLIFORMS}`, abdomen.PROSTATITIS),
  abdomen: adult('Intra-abdominal infection', GUT, `appendicitis peritonitis ${ANAEROBES} ${COLIFORMS}`, abdomen.INTRA_ABDOMINAL),
  biliary: adult('Cholecystitis and cholangitis', GUT, `biliary infection gallbladder ${COLIFORMS}`, abdomen.BILIARY),
  diverticulitis: adult('Diverticulitis', GUT, `diverticular abscess ${ANAEROBES}`, abdomen.DIVERTICULITIS),
  difficile: adult('C. difficile infection', GUT, 'CDI cdiff Clostridioides Clostridium colitis diarrhoea', abdomen.C_DIFFICILE),
  pelvic: adult('Pelvic inflammatory disease', 'Sexual Health', 'PID Chlamydia gonorrhoea Neisseria', abdomen.PELVIC),
  cellulitis: adult('Cellulitis', SKIN, `skin soft tissue infection SSTI erysipelas ${STAPH} ${STREP}`, ({ image }) => skin.cellulitis(image)),
  necrotising: adult('Necrotising infection', SKIN, `necrotizing fasciitis Fournier gangrene skin soft tissue Clostridium ${STREP}`, sepsis.NECROTISING),
  bites: adult('Human and animal bites', SKIN, 'dog cat wound Pasteurella', skin.BITES),
  foot: adult('Diabetic foot infection', SKIN, `DFI diabetes ulcer ${STAPH}`, skin.DIABETIC_FOOT),
  ulcer: adult('Leg ulcer infection', SKIN, `venous wound ${STAPH}`, skin.LEG_ULCER),
  osteomyelitis: adult('Osteomyelitis', 'Orthopaedics', `bone and joint infection ${STAPH}`, skin.OSTEOMYELITIS),
  arthritis: adult('Septic arthritis', 'Orthopaedics', `bone and joint infection ${STAPH}`, skin.SEPTIC_ARTHRITIS),
  prophylaxis: adult('Surgical prophylaxis', 'Surgical Services', 'surgery operation theatre preoperative caesarean', skin.PROPHYLAXIS),

  child: forGroups('child', 'neonate')('Febrile child', CHILDREN, 'fever baby infant sepsis', ({ audio }) => children.febrileChild(audio)),
  neonatalSepsis: neonate('Neonatal sepsis', 'Neonatology', 'newborn baby GBS group B Streptococcus agalactiae E. coli Listeria', children.NEONATAL_SEPSIS),
  neonatalMeningitis: neonate('Neonatal meningitis', 'Neonatology', 'newborn baby GBS group B Streptococcus agalactiae E. coli Listeria', children.NEONATAL_MENINGITIS),
  childSepsis: child('Sepsis in children', CHILDREN, 'septic shock septicaemia', children.CHILD_SEPSIS),
  childMeningitis: child('Meningitis in children', CHILDREN, MENINGES, children.CHILD_MENINGITIS),
  childPneumonia: child('Pneumonia in children', CHILDREN, `CAP LRTI chest infection ${AIRWAY}`, children.CHILD_PNEUMONIA),
  childUrine: child('Urinary infection in children', CHILDREN, `UTI urine tract cystitis pyelonephritis ${COLIFORMS}`, children.CHILD_URINE),
  childCellulitis: child('Cellulitis in children', CHILDREN, `skin soft tissue infection ${STAPH} ${STREP}`, children.CHILD_CELLULITIS),
  childBone: child('Bone and joint infection in children', CHILDREN, `osteomyelitis septic arthritis ${STAPH}`, children.CHILD_BONE),
  childAppendicitis: child('Appendicitis in children', CHILDREN, 'intra-abdominal infection peritonitis', children.CHILD_APPENDICITIS),
  childNeutropenia: child('Febrile neutropenia in children', CHILDREN, 'neutropenic neutropaenia sepsis fever chemotherapy', children.CHILD_NEUTROPENIA),
  childEar: child('Otitis media in children', CHILDREN, `AOM earache ear infection ${AIRWAY}`, children.CHILD_EAR),
  childThroat: child('Sore throat in children', CHILDREN, `tonsillitis pharyngitis ${STREP}`, children.CHILD_THROAT),
  childProphylaxis: child('Surgical prophylaxis in children', CHILDREN, 'surgery operation theatre preoperative', children.CHILD_PROPHYLAXIS),
};
