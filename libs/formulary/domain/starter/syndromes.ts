import type { ReferenceRow } from '#formulary/contract';
import { split } from './family.js';

/** Each reads `name: word, word`. */
const LINES = `
  meningitis: meningoencephalitis, ventriculitis, CNS infection
  encephalitis
  brain abscess: cerebral abscess, subdural empyema
  endocarditis: IE, PVE
  bacteraemia: bloodstream infection, BSI, SAB, septicaemia, line sepsis, CLABSI
  candidaemia: invasive candidiasis, fungaemia
  sepsis: septic shock
  febrile neutropenia: neutropenic sepsis, neutropenic fever, febrile neutropaenia
  community-acquired pneumonia: CAP
  hospital-acquired pneumonia: HAP, VAP, ventilator-associated pneumonia
  pneumonia: LRTI, chest infection, lower respiratory tract infection
  pneumocystis pneumonia: PJP, PCP, pneumocystis
  cystic fibrosis: CF
  cystitis: lower UTI, lower urinary tract infection, uncomplicated UTI
  pyelonephritis: upper UTI, urosepsis, complicated UTI
  urinary infection: UTI, urinary tract infection, CAUTI
  asymptomatic bacteriuria: ASB
  cellulitis: erysipelas, SSTI, skin infection, soft tissue infection
  necrotising infection: necrotising fasciitis, necrotizing fasciitis, nec fasc, Fournier, gas gangrene
  bone or joint infection: osteomyelitis, septic arthritis, prosthetic joint infection, PJI, discitis
  intra-abdominal infection: peritonitis, cholangitis, cholecystitis, diverticulitis, appendicitis
  C. difficile infection: C difficile, C diff, CDI, Clostridioides difficile, Clostridium difficile
  tuberculosis: TB
  surgical prophylaxis: perioperative prophylaxis, preoperative prophylaxis, postoperative prophylaxis
  prophylaxis: ppx, prevention, suppression
  atrial fibrillation: AF, AFib, NVAF, atrial flutter, stroke prevention
  venous thromboembolism: VTE, DVT, PE, deep vein thrombosis, pulmonary embolism, pulmonary embolus
  VTE prophylaxis: DVT prophylaxis, thromboprophylaxis, VTE prevention, DVT prevention, VTE ppx, DVT ppx
  acute coronary syndrome: ACS, NSTEMI, STEMI, unstable angina
  mechanical valve: mechanical heart valve, mechanical mitral valve, mechanical aortic valve`;

export const STARTER_SYNDROMES: ReferenceRow<'syndromes'>[] = split(LINES, '\n').map((line) => {
  const [name = '', aliases] = split(line, ':');
  return { name, aliases: split(aliases, ','), source: 'Model-written and unverified.' };
});
