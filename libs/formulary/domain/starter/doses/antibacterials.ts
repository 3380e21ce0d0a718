import { doseRows } from './lines.js';

export const ANTIBACTERIAL_DOSES = doseRows(`
  # gentamicin, tobramycin
  iv im: 3-7 mg/kg q24h max 720 mg; 1-2.5 mg/kg q8-12h | W+
    <70: 3-7 mg/kg q24-36h max 720 mg; 1-2.5 mg/kg q12h
    <45: 3-7 mg/kg q24-48h max 720 mg; 1-2.5 mg/kg q12-24h
    <30: up to 5 mg/kg q36h max 480 mg; up to 3 mg/kg q24h
    <10: up to 3 mg/kg q48h
  iv im for sepsis, febrile neutropenia: 3-7 mg/kg q24-36h max 720 mg; 1.5-2.5 mg/kg q8h; 3-7 mg/kg once max 720 mg | W+
    <60: 3-7 mg/kg q24-48h max 720 mg; 1.5-2.5 mg/kg q12h; 2.5-7 mg/kg once max 720 mg
    <30: up to 5 mg/kg q36h max 480 mg; up to 3 mg/kg q24h
    <10: up to 3 mg/kg q48h
  iv im for endocarditis, synergy: 1 mg/kg q8-12h; 3 mg/kg q24h
    <60: up to 3 mg/kg q24h
    <30: up to 1.5 mg/kg q24h
  iv for cystic fibrosis, bronchiectasis: 5-12 mg/kg q24h
  inhaled: up to 300 mg q12h
  child iv im: 4-7.5 mg/kg q24h; 1-2.5 mg/kg q8-12h | W+
  child iv for cystic fibrosis: 7-12 mg/kg q24h
  child inhaled: up to 300 mg q12h
  neonate iv im: 3-7.5 mg/kg q24-48h | W+

  # amikacin
  iv im: 10-30 mg/kg q24-36h; 15-25 mg/kg q48-56h; 5-7.5 mg/kg q8-12h | W+
    <30: up to 20 mg/kg q48h
  inhaled: up to 590 mg q12h
  child iv im: 15-30 mg/kg q24h; 7.5 mg/kg q8-12h | W+
  neonate iv im: 12-20 mg/kg q24-48h

  # vancomycin
  iv: 10-20 mg/kg q8-12h max 2.5 g; 750-1000 mg q12h; up to 35 mg/kg once max 3 g | WUA+
    <60: 10-20 mg/kg q12-24h max 2 g; 500 mg q12h; up to 35 mg/kg once max 3 g
    <40: 7.5-20 mg/kg q24-48h max 2 g; 500 mg q12h; up to 35 mg/kg once max 3 g
    <15: up to 25 mg/kg q48h max 2 g; up to 500 mg q24h; up to 35 mg/kg once max 3 g
  po PR: 125-500 mg q6h | WU
  po for prophylaxis, taper, pulse, recurrent, recurrence: up to 500 mg q6h
  child iv: 10-20 mg/kg q6-8h; 30 mg/kg q12h | WA+
  child po: 5-10 mg/kg q6h | W
  neonate iv: 10-20 mg/kg q8-48h; up to 25 mg/kg once | WA+

  # teicoplanin
  iv im: 3-12 mg/kg q24h; up to 12 mg/kg q12h for 4 days; 15-25 mg/kg q56h
    <80: 3-12 mg/kg q24-48h; up to 12 mg/kg q12h for 4 days
    <30: 3-12 mg/kg q48-72h; 2-6 mg/kg q24h; up to 12 mg/kg q12h for 4 days
  child iv im: 6-12 mg/kg q24h; up to 12 mg/kg q12h for 2 days
  neonate iv: 8 mg/kg q24h; up to 16 mg/kg once

  # dalbavancin
  iv: up to 1.5 g q168h | U+

  # daptomycin
  iv: 4-12 mg/kg q24h | U+
    <30: 4-12 mg/kg q48-56h
  iv for bacteraemia, endocarditis, bone or joint infection: 6-12 mg/kg q24h | U+
    <30: 6-12 mg/kg q48-56h
  child iv: 5-12 mg/kg q24h

  # linezolid
  po iv: 600 mg q12h | WUS
    <30: 300-600 mg q12h | WUS+
  po iv for tuberculosis, mycobacterium, mycobacterial, nocardia: 300-600 mg q12-24h
  child po iv: 10 mg/kg q8-12h | W+
  neonate po iv: 10 mg/kg q8-12h | W

  # azithromycin
  po iv: 250-1000 mg q24h; up to 2 g once | WUS+
  po for prophylaxis, COPD, bronchiectasis, cystic fibrosis, asthma, MAC, mycobacterium, chlamydia: up to 1 g q24h; up to 1.25 g q168h
  child po iv: 5-20 mg/kg q24h; up to 30 mg/kg once | W+
  child po for prophylaxis, bronchiectasis, cystic fibrosis: up to 10 mg/kg q24h; up to 30 mg/kg q168h
  neonate po iv: 10-20 mg/kg q24h

  # clarithromycin
  po iv: 250-500 mg q12h; 500-1000 mg q24h | W+
    <30: 250 mg q12-24h; 500 mg q24h | L+
  child po iv: 7.5-12.5 mg/kg q12h | W+
  neonate po: 7.5 mg/kg q12h

  # erythromycin
  po iv: up to 1 g q6h
  child po iv: up to 12.5 mg/kg q6h; up to 25 mg/kg q12h
  neonate po iv: up to 12.5 mg/kg q6h

  # roxithromycin
  po: 150 mg q12h; 300 mg q24h
  child po: 2.5-4 mg/kg q12h

  # clindamycin
  po: 150-600 mg q6-8h; 300 mg q12h; 900 mg q8h | WUS+
  iv im: 300-1200 mg q6-8h | WUS+
  iv for necrotising infection, toxic shock: 600-1200 mg q6-8h | WS+
  child po iv im: 3-10 mg/kg q6-8h; 15 mg/kg q8h | W+
  neonate po iv: 3-9 mg/kg q6-12h | W+

  # lincomycin
  iv im: 600-1200 mg q8-12h
  child iv im: 5-15 mg/kg q8h

  # ciprofloxacin
  po: 250-750 mg q12h; 1 g q24h; 750 mg q8h | WUS+
    <30: 250-500 mg q12-24h; 750 mg q24h
    <10: 250-750 mg q24h; 250 mg q12h
  po for prophylaxis: up to 750 mg q12h
  iv: 200-400 mg q12h; 400 mg q8h; 600 mg q12h | US+
    <30: 200-400 mg q12-24h
    <10: 200-400 mg q24h; 200 mg q12h
  child po: 10-20 mg/kg q12h; up to 30 mg/kg once | W+
  child iv: 6-10 mg/kg q8-12h; 15 mg/kg q12h
  neonate po iv: 6-15 mg/kg q12h

  # levofloxacin
  po iv: 250-1000 mg q24h; 500 mg q12h | US+
    <50: 250-500 mg q24h; 750 mg q48h; 250 mg q12h
    <20: 250-500 mg q48h; 125-250 mg q24h; 125 mg q12h
  child po iv: 8-10 mg/kg q12-24h; 20 mg/kg q24h

  # moxifloxacin
  po iv: 400 mg q24h | U
  po iv for tuberculosis: 400-800 mg q24h
  child po iv: 7.5-15 mg/kg q24h

  # norfloxacin
  po: 400 mg q12-24h
    <30: 400 mg q24h

  # ofloxacin
  po iv: 200-400 mg q12-24h
    <20: 100-200 mg q24h

  # doxycycline
  po iv: 100-200 mg q12-24h; up to 300 mg once | WUS+
  po for prophylaxis, acne, rosacea, pemphigoid: up to 100 mg q12h; up to 200 mg once
  child po iv: 1-2.2 mg/kg q12h; 2-4.4 mg/kg q24h

  # minocycline
  po iv: 50-200 mg q12-24h | U+

  # tetracycline, oxytetracycline
  po: 250-500 mg q6-12h

  # tedizolid
  po iv: 200 mg q24h

  # streptomycin
  iv im: 7.5-25 mg/kg q12-56h max 1.5 g

  # tigecycline
  iv: 25-100 mg q12h; up to 200 mg once | U+

  # co-trimoxazole
  po iv: 160-320 mg q12h; 2.5-5 mg/kg q6-12h | WUS+
    <30: 80-160 mg q12-24h; 2.5-5 mg/kg q12h
    <15: 80-160 mg q24h; up to 5 mg/kg q24h
  po for cystitis, urinary infection, pyelonephritis: 160-320 mg q12h | WS+
    <30: 80-160 mg q24h; 80 mg q12h
    <15: 80-160 mg q24h
  po for cellulitis: 160-320 mg q12h | WS+
    <30: 80-160 mg q12-24h
    <15: 80-160 mg q24h
  po iv for pneumocystis pneumonia: 5 mg/kg q6-8h; 3.75-5 mg/kg q6h; 7.5-10 mg/kg q12h | U+
    <30: 3.75-5 mg/kg q8-12h; 2.5 mg/kg q6-8h
    <15: 5-10 mg/kg q24h; 2.5-5 mg/kg q12h
  po iv for prophylaxis, transplant: up to 160 mg q12h | U+
  child po iv: 3-6 mg/kg q12h; 5 mg/kg q6-8h | W+
  child po iv for pneumocystis pneumonia: 5 mg/kg q6-8h; 3.75-5 mg/kg q6h; 7.5-10 mg/kg q12h
  child po for prophylaxis, transplant: up to 5 mg/kg q12h

  # trimethoprim
  po: 100-200 mg q12h; 300 mg q24h | W+
    <15: 100-150 mg q24h; 100 mg q12h
  po for prophylaxis, recurrent, acne: up to 300 mg q12h
  po for pneumocystis pneumonia: 5 mg/kg q6-8h
  child po: 3-6 mg/kg q12h | W+
  child po for prophylaxis: up to 4 mg/kg q24h
  neonate po: up to 3 mg/kg q12h

  # nitrofurantoin
  po: 50-100 mg q6h; 100 mg q8-12h | WU+
  po for prophylaxis, recurrent: up to 100 mg q6h
  child po: 0.75-1.75 mg/kg q6h; 2 mg/kg q12h | W+
  child po for prophylaxis: up to 2 mg/kg q24h

  # fosfomycin
  po: up to 3 g q24h | U+
  iv: 4-8 g q6-12h | W+
    <40: 2-6 g q8-12h
    <10: up to 4 g q24h

  # methenamine
  po: 1 g q8-12h

  # metronidazole
  po iv PR: 400-500 mg q6-12h; 200 mg q8h; 750-1000 mg q8h; 1-2.4 g q24h | WUS+
  child po iv: 7.5-15 mg/kg q8-12h; 30 mg/kg q24h; up to 40 mg/kg q24h for 3 days | W+
  neonate po iv: 7.5-10 mg/kg q8-24h; up to 15 mg/kg once | W+

  # tinidazole
  po: 1-2 g q24h; 500 mg q12h
  child po: 50-75 mg/kg q24h

  # chloramphenicol
  po iv: 12.5-25 mg/kg q6h | W+
  child po iv im: 12.5-25 mg/kg q6h | W+

  # colistin
  iv: 75-180 mg q12h; 100 mg q8h; up to 400 mg once | WU+
    <50: 65-125 mg q12h; 150 mg q24h
    <20: 30-80 mg q12h; 75-150 mg q24-48h
  inhaled: up to 150 mg q8h
  child iv: 1.25-2.5 mg/kg q12h | W

  # polymyxin B
  iv: 0.75-1.5 mg/kg q12h; up to 3 mg/kg once | WU+

  # fidaxomicin
  po: 200 mg q12-48h | U+

  # fusidic acid
  po: 250-1000 mg q8-12h

  # rifaximin
  po: 200-550 mg q8-12h

  # pristinamycin
  po: 500-1000 mg q6-12h; 2 g q12h

  # rifampicin
  po iv: 450-1200 mg q24h; 300-600 mg q12h; 300 mg q8h; 10 mg/kg q24h; 600-900 mg q56h | U+
  po for pruritus, itch, leprosy: up to 600 mg q24h
  po iv for meningitis: 10-35 mg/kg q24h; 600 mg q12h
  child po iv: 10-20 mg/kg q24h; 5-10 mg/kg q12h
  neonate po iv: 5-10 mg/kg q12-24h

  # rifabutin
  po: up to 600 mg q24h | U+

  # isoniazid
  po iv im: 300 mg q24h; 5 mg/kg q24h; 600-900 mg q56-168h | U+
  child po: 7-15 mg/kg q24h

  # ethambutol
  po: 15-25 mg/kg q24h max 2.5 g; 25-35 mg/kg q56h | U+
    <30: 15-25 mg/kg q48-56h; 7.5 mg/kg q24h
  child po: 15-25 mg/kg q24h

  # pyrazinamide
  po: 20-35 mg/kg q24h max 2.5 g; 35-50 mg/kg q56h | U+
    <30: 25-35 mg/kg q48-56h
  child po: 30-40 mg/kg q24h

  # dapsone
  po: up to 200 mg q24h | U+
  child po: up to 2 mg/kg q24h; up to 4 mg/kg q168h`);
