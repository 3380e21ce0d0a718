import { doseRows } from './lines.js';

export const CEPHALOSPORIN_DOSES = doseRows(`
  # cefalexin
  po: 250-1000 mg q6h; 500-1500 mg q8-12h | WUL+
    <30: 250-500 mg q8-12h; 1 g q12h
    <10: 250-500 mg q12-24h
  po for prophylaxis, recurrent: up to 500 mg q6h; up to 2 g once
  child po: 12.5-25 mg/kg q6-12h; 45 mg/kg q8h; 37.5 mg/kg q6h | W+
  child po for prophylaxis: up to 25 mg/kg q12h
  neonate po: 12.5-25 mg/kg q6-24h

  # cefazolin
  iv im: 1-2 g q8h; 2 g q6h; 2 g q12-24h; 3 g q8h; up to 3 g once | WUS+
    <30: 500-2000 mg q12h; 1 g q8h
    <10: 500-1000 mg q24h; 2 g q24-48h
    if dialysis: 500-1000 mg q24h; 2-3 g q48-56h
  iv for bacteraemia, endocarditis, bone or joint infection: 2 g q6-8h; 3 g q8h | WUS+
    <50: 1-2 g q8h; 2 g q12h
    <30: 1-2 g q12h
    <10: 500-1000 mg q24h; 2 g q24-48h
    if dialysis: 500-1000 mg q24h; 2-3 g q48-56h
  child iv im: 16-50 mg/kg q8h; 25 mg/kg q12h | W+
  neonate iv im: 20-50 mg/kg q8-12h

  # cefalotin, cefoxitin
  iv im: 1-2 g q4-8h
    <30: 1-2 g q8-24h
    <10: 500-1000 mg q8-48h
  child iv: 20-40 mg/kg q6-8h

  # cefaclor
  po: 250-1000 mg q8h; 375-750 mg q12h
  child po: 7-20 mg/kg q8-12h

  # cefadroxil
  po: 500-1000 mg q12h; 1-2 g q24h
    <25: 500-1000 mg q24-36h

  # cefuroxime
  po: 125-1000 mg q12h | L+
    <10: 250-500 mg q12-48h
  iv im: 750-1500 mg q6-8h; 3 g q8h | WL+
    <20: 750-1500 mg q12h
    <10: 750-1500 mg q24h
  child po: 10-15 mg/kg q12h
  child iv im: 20-60 mg/kg q6-8h | W+
  neonate iv: 25-50 mg/kg q6-12h

  # cefixime
  po: 200-400 mg q24h; 200-400 mg q12h; up to 800 mg once | WL+
    <20: 170-200 mg q24h
  child po: 8-20 mg/kg q24h | W+

  # cefpodoxime
  po: 100-400 mg q12h | U+
    <30: 100-400 mg q24h
  child po: 4-5 mg/kg q12h

  # cefdinir
  po: 300 mg q12h; 600 mg q24h
    <30: 300 mg q24-48h
  child po: 7 mg/kg q12h; 14 mg/kg q24h

  # ceftriaxone
  iv im: 1-2 g q12-24h; 4 g q24h; up to 2 g once | WUS+
  iv im for meningitis, brain abscess: 2 g q12h; 4 g q24h | WUS+
  iv for endocarditis: 2 g q12-24h; 4 g q24h | S+
  child iv im: 25-100 mg/kg q24h; 50 mg/kg q12h | W+
  child iv im for meningitis, brain abscess: 80-100 mg/kg q24h; 50 mg/kg q12h | W+
  neonate iv im: 20-100 mg/kg q24h | W+

  # cefotaxime
  iv im: 1-2 g q4-12h | W+
    <20: 500-2000 mg q8-24h
  iv for meningitis, brain abscess: 2 g q4-6h; 3 g q6h | W+
    <20: 1-2 g q6-12h
  child iv im: 25-50 mg/kg q6-12h; 75 mg/kg q6h | W+
  child iv for meningitis, brain abscess: 50-75 mg/kg q6-8h | W+
  neonate iv im: 25-50 mg/kg q6-12h | W+

  # ceftazidime
  iv im: 1-2 g q8-12h; 3 g q8h | U+
    <50: 1-2 g q12h
    <31: 1-2 g q24h; 1 g q12h
    <15: 500-1000 mg q24-48h
    if dialysis: 500-1000 mg q24-48h; 1-2 g q48-56h
  iv for meningitis, febrile neutropenia, cystic fibrosis, melioidosis: 2-3 g q8h; 2 g q6h | U+
    <50: 1-2 g q12h; 2 g q8h
    <31: 1-2 g q24h; 2 g q12h
    <15: 1-2 g q24-48h
  child iv im: 25-50 mg/kg q8h; 100 mg/kg q8h
  neonate iv: 25-50 mg/kg q8-24h

  # cefepime
  iv im: 1-2 g q8-12h; 1 g q6h | US+
    <50: 1-2 g q12-24h; 1 g q8h
    <30: 500-2000 mg q24h; 1 g q12h
    <11: 250-1000 mg q24h
    if dialysis: 500-1000 mg q24h; 2 g q48-56h
  iv for meningitis, febrile neutropenia: 2 g q8h | US+
    <60: 2 g q8-12h
    <50: 2 g q12h; 1 g q8h
    <30: 2 g q24h; 1 g q12h
    <11: 1 g q24h
    if dialysis: 500-1000 mg q24h; 2 g q48-56h
  child iv im: 50 mg/kg q8-12h
  neonate iv: 30-50 mg/kg q8-12h

  # ceftaroline
  iv: 600 mg q8-12h | U
    <50: 400 mg q8-12h
    <30: 300 mg q8-12h
    <15: 200-300 mg q12h; 200 mg q8h | U+
  child iv: 8-15 mg/kg q8h

  # ceftazidime-avibactam
  iv: 2 g q8h | WU
    <50: 1 g q8h
    <30: 750 mg q12h
    <15: 750 mg q24-48h
  child iv: 40-50 mg/kg q8h | W+

  # ceftolozane-tazobactam
  iv: 1-2 g q8h | U+
    <50: 500-1000 mg q8h
    <30: 250-500 mg q8h
    <15: 100-300 mg q8h
  child iv: 20-40 mg/kg q8h

  # cefiderocol
  iv: 2 g q6-8h | WL
    <60: 1.5 g q8h
    <30: 1 g q8h
    <15: 750 mg q12h`);
