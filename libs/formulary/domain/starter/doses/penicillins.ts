import { doseRows } from './lines.js';

export const PENICILLIN_DOSES = doseRows(`
  # amoxicillin
  po: 250-1000 mg q8h; 500-1000 mg q12h; 1-2 g q6-8h; up to 3 g once; 3 g q12h for 1 day | US+
    <30: 250-1000 mg q8-12h
    <10: 250-1000 mg q24h; 250-500 mg q8-12h
  po for pneumonia, community-acquired pneumonia: 500-1000 mg q8h; 1 g q6h | S+
    <30: 500-1000 mg q8-12h
    <10: 500-1000 mg q24h; 250-500 mg q8-12h
  po for prophylaxis, splenectomy, asplenia: up to 500 mg q8h; up to 3 g once
  iv im: 500-2000 mg q4-8h | W+
    <30: 500-2000 mg q6-12h
    <10: 500-2000 mg q12-24h; 1-2 g q8h
  iv for meningitis, endocarditis, listeria: 2 g q4h | W+
    <50: 2 g q4-6h
    <30: 2 g q6-12h
    <10: 1-2 g q8-12h
  child po: 10-30 mg/kg q8h; 20-50 mg/kg q12h; 50 mg/kg q24h; 125 mg q8h | W+
  child po for prophylaxis, splenectomy, asplenia: up to 20 mg/kg q12h; up to 50 mg/kg once
  child iv im: 20-60 mg/kg q6-8h; 50 mg/kg q4h | W+
  neonate po iv im: 25-100 mg/kg q8-12h; 50 mg/kg q6h | W+

  # ampicillin
  po: 250-1000 mg q6h
  iv im: 500-2000 mg q4-6h; 1 g q8h | WU+
    <30: 500-2000 mg q6-12h
    <10: 500-2000 mg q8-24h
  iv for meningitis, endocarditis, listeria: 2 g q4h | WU+
    <50: 2 g q4-6h
    <30: 2 g q6-12h
    <10: 1-2 g q8-12h
  child iv im: 25-100 mg/kg q6-8h | W+
  neonate iv im: 25-100 mg/kg q8-12h; 75 mg/kg q6h | W+

  # amoxicillin-clavulanate
  po: 250-875 mg q8h; 500-2000 mg q12h | WUS+
    <30: 250-500 mg q12h; 500 mg q8h
    <10: 250-500 mg q12-24h
  iv: 1-2 g q6-8h | W+
    <30: 500-1000 mg q12h; 1 g q8h
    <10: 500-1000 mg q12-24h
  child po: 7-30 mg/kg q8h; 12.5-45 mg/kg q12h | W+
  child iv: 25-50 mg/kg q6-12h | W+
  neonate po iv: 7-50 mg/kg q8-12h | W+

  # ampicillin-sulbactam
  iv im: 1-2 g q6-8h | U+
    <30: 1-2 g q12h
    <15: 1-2 g q12-24h
  iv for acinetobacter, CRAB: 2-6 g q8h; 2 g q4h
  child iv: 25-100 mg/kg q6h

  # benzylpenicillin
  iv im: 600-2400 mg q4-6h; 3 g q4h; up to 3 g once | WU+
    <30: 600-2400 mg q6-8h; 1.8 g q4h
    <10: 600-1200 mg q4-12h
  iv for meningitis, brain abscess, neurosyphilis, necrotising infection: 1.8-3 g q4h; 2.4 g q6h | WU+
    <50: 1.2-2.4 g q4-6h
    <10: 600-1200 mg q4-6h
  iv for endocarditis: 1.2-3 g q4h | U+
    <50: 1.2-2.4 g q4-6h
    <10: 600-1200 mg q4-6h
  child iv im: 25-60 mg/kg q4-8h | W+
  child iv for meningitis, endocarditis: 50-60 mg/kg q4-6h max 2.4 g | W+
  neonate iv im: 25-90 mg/kg q8-12h; 60 mg/kg q6h | W+

  # benzathine benzylpenicillin
  im: up to 1.8 g q168h | W+
  child im: up to 37.5 mg/kg q168h; up to 900 mg q168h

  # procaine benzylpenicillin
  im: 600-2400 mg q24h; 1.5 g q12h | W+
  child im: 25-50 mg/kg q24h

  # phenoxymethylpenicillin
  po: 250-1000 mg q6h; 500-1000 mg q12h | W+
  po for prophylaxis, splenectomy, asplenia, rheumatic: up to 500 mg q12h
  child po: 10-25 mg/kg q6-12h; 250 mg q12h | W+
  child po for prophylaxis, splenectomy, asplenia, rheumatic: up to 250 mg q12h

  # flucloxacillin, dicloxacillin, cloxacillin
  po: 250-1000 mg q6h; 500-1000 mg q8h
  iv im: 500-2000 mg q4-6h
    <10: 500-1000 mg q4-8h; 2 g q6h
  iv for bacteraemia, endocarditis, bone or joint infection, meningitis, brain abscess: 2 g q4-6h
    <10: 1 g q4-8h; 2 g q6h
  child po: 7.5-25 mg/kg q6h; 33 mg/kg q8h
  child iv im: 12.5-50 mg/kg q4-6h
  neonate po iv im: 25-100 mg/kg q6-12h

  # nafcillin, oxacillin
  iv im: 1-2 g q4-6h | U+
  iv for bacteraemia, endocarditis, meningitis: 2 g q4-6h | U+
  child iv: 25-50 mg/kg q4-6h
  neonate iv: 25-50 mg/kg q6-12h

  # pivmecillinam
  po: 185-400 mg q6-8h; 400 mg q12h

  # temocillin
  iv: 1-2 g q8-12h
    <30: 1-2 g q24h; 1 g q12h
    <10: 500-1000 mg q24-48h

  # piperacillin-tazobactam
  iv: 3-4 g q6-8h | WUL+
    <40: 2-4 g q8h; 2-3 g q6h; 4 g q6h for 2 days
    <20: 2-4 g q12h; 2 g q6-8h
  child iv: 75-100 mg/kg q6-8h | W+
  neonate iv: 50-100 mg/kg q6-12h

  # ticarcillin-clavulanate
  iv: 3 g q4-8h
    <30: 2-3 g q8-12h
    <10: 2-3 g q12-24h
  child iv: 50-75 mg/kg q4-8h

  # meropenem
  iv: 500-2000 mg q8h; 500-1000 mg q6h | WUS+
    <50: 500-2000 mg q12h; 500-1000 mg q8h
    <26: 500-1000 mg q12h
    <10: 500-1000 mg q24h
  iv for meningitis, brain abscess: 2 g q8h | US
    <50: 2 g q12h
    <26: 1 g q12h
    <10: 1 g q24h
  child iv: 10-40 mg/kg q8h | W+
  child iv for meningitis, brain abscess: 40 mg/kg q8h max 2 g
  neonate iv: 20-40 mg/kg q8-12h | W+

  # ertapenem
  iv im sub: 1 g q24h | US
    <31: 500 mg q24h
    if dialysis: 500 mg q24h; 500-1000 mg q56h | US+
  child iv im: 15 mg/kg q12h max 500 mg

  # imipenem, imipenem-cilastatin
  iv: 500-1000 mg q6-8h | U+
    <60: 250-500 mg q6-8h; 750 mg q8h
    <30: 200-500 mg q12h; 200-300 mg q6h; 500 mg q8h
    <10: 250-500 mg q12h
  child iv: 15-25 mg/kg q6h
  neonate iv: 20-25 mg/kg q8-12h

  # meropenem-vaborbactam
  iv: 2 g q8h | W+
    <50: 1 g q8h
    <30: 1 g q12h
    <15: 500 mg q12h

  # aztreonam
  iv im: 1-2 g q6-8h; 1 g q12h | U+
    <30: 500-1000 mg q6-12h; 2 g q12h
    <10: 250-500 mg q6-12h; 1-2 g q24h
  child iv: 30-50 mg/kg q6-8h`);
