import { doseRows } from './lines.js';

export const OTHER_ANTI_INFECTIVE_DOSES = doseRows(`
  # fluconazole
  po iv: 50-800 mg q24h; 12 mg/kg q24h; 150-200 mg q72-168h | S+
    <50: 25-400 mg q24h; 6 mg/kg q24h; 150-200 mg q72-168h; up to 800 mg q24h for 1 day
    if dialysis: 25-400 mg q24h; 100-800 mg q48-56h; 150-200 mg q72-168h
  po iv for candidaemia: 400-800 mg q24h; 6-12 mg/kg q24h | L+
    <50: 200-400 mg q24h; up to 800 mg q24h for 1 day
    if dialysis: 200-400 mg q24h; 400-800 mg q48-56h
  po iv for cryptococcal, cryptococcus, coccidioidomycosis: 200-1200 mg q24h
  child po iv: 3-12 mg/kg q24h; up to 25 mg/kg once
  neonate po iv: 3-12 mg/kg q24-84h; up to 25 mg/kg once

  # voriconazole
  po iv: 100-300 mg q12h; 2-4 mg/kg q12h; up to 6 mg/kg q12h for 1 day; up to 400 mg q12h for 1 day | U+
  child po iv: 4-9 mg/kg q12h

  # posaconazole
  po iv: 300-400 mg q24h; 200 mg q6-8h; 400 mg q12h; 300 mg q12h for 1 day
  po as tablet, tablets, modified release: 200-400 mg q24h; 300 mg q12h for 1 day

  # itraconazole
  po iv: 50-200 mg q12-24h; 400 mg q24h; 200 mg q8h for 3 days | U+
  child po: 2.5-5 mg/kg q12-24h

  # isavuconazole
  po iv: 200-372 mg q24h; 200-372 mg q8h for 2 days | U+

  # caspofungin
  iv: 35-70 mg q24h; up to 70 mg once
  iv for endocarditis: 50-150 mg q24h

  # micafungin
  iv: 100-150 mg q24h | U
  iv for prophylaxis: 50-150 mg q24h | U+
  child iv: 1-4 mg/kg q24h
  neonate iv: 4-15 mg/kg q24h

  # anidulafungin
  iv: 50-100 mg q24h; 200 mg q24h for 1 day
  iv for endocarditis: 100-200 mg q24h
  child iv: 1.5 mg/kg q24h; up to 3 mg/kg once

  # amphotericin B
  iv: 0.3-10 mg/kg q24h
  iv as liposomal, ambisome, lipid, abelcet: 3-10 mg/kg q24h | U+
  iv as liposomal, ambisome, lipid, abelcet for prophylaxis: up to 5 mg/kg q24h
  iv as deoxycholate, desoxycholate, conventional, fungizone, non-liposomal: 0.3-1.5 mg/kg q24h
  po: up to 200 mg q6h
  child iv: 0.3-10 mg/kg q24h
  child iv as deoxycholate, desoxycholate, conventional, fungizone, non-liposomal: 0.3-1.5 mg/kg q24h
  neonate iv: 0.5-7 mg/kg q24h
  neonate iv as deoxycholate, desoxycholate, conventional, fungizone, non-liposomal: 0.5-1.5 mg/kg q24h

  # flucytosine
  po iv: 25-37.5 mg/kg q6h | U+
    <40: 25-37.5 mg/kg q12h
    <20: 25-37.5 mg/kg q24h
    <10: 25-50 mg/kg q48-56h

  # nystatin
  po: up to 1,000,000 units q4h
  child po: up to 500,000 units q4h
  neonate po: up to 200,000 units q6h

  # terbinafine
  po: 250 mg q12-24h
    <50: 125-250 mg q24h

  # aciclovir
  po: 200-800 mg q4-8h; 200-800 mg q12h | L+
    <25: 200-800 mg q8-12h; 200 mg q4h
    <10: 200-800 mg q12h
  po for zoster, shingles, varicella, chickenpox: 800 mg q4-6h | L+
    <25: 800 mg q8h
    <10: 400-800 mg q12h
  po iv for prophylaxis: up to 800 mg q6h; up to 10 mg/kg q8h
  iv: 5-15 mg/kg q8h | L+
    <50: 5-10 mg/kg q12h
    <25: 5-10 mg/kg q24h
    <10: 2.5-5 mg/kg q24h
  iv for encephalitis, meningitis: 10-15 mg/kg q8h | L+
    <50: 10 mg/kg q12h
    <25: 10 mg/kg q24h
    <10: 5 mg/kg q24h
  child po: up to 20 mg/kg q4.8h; up to 200 mg q4.8h
  child iv: 5-20 mg/kg q8h
  child iv for encephalitis, meningitis: 10-20 mg/kg q8h
  neonate iv: 20 mg/kg q8-12h

  # valaciclovir
  po: 500-1000 mg q8-24h; 2 g q12h for 1 day | L+
    <50: 500-1000 mg q12-24h
    <30: 500-1000 mg q24h; 500 mg q12h
    <10: 250-500 mg q24-56h
  po for zoster, shingles, varicella, chickenpox: 1 g q8h | L
    <50: 1 g q12h
    <30: 1 g q24h
    <10: 500 mg q24-56h | L+
  po for CMV, cytomegalovirus, retinal necrosis: up to 2 g q6h
  child po: up to 20 mg/kg q8h

  # famciclovir
  po: 125-500 mg q8-12h; 750 mg q24h; 1 g q12h for 1 day; up to 1.5 g once | L+
    <60: 125-500 mg q12h
    <40: 125-500 mg q24h; 125-250 mg q12h
    <20: 125-250 mg q24-56h

  # ganciclovir
  iv: 5 mg/kg q12-24h; 6 mg/kg q24h | L+
    <70: 2.5-5 mg/kg q12-24h
    <50: 1.25-2.5 mg/kg q24h
    <25: 0.625-1.25 mg/kg q24h
    <10: 0.625-1.25 mg/kg q48-56h
  child iv: 5 mg/kg q12-24h
  neonate iv: 6 mg/kg q12h

  # valganciclovir
  po: 450-900 mg q12-24h | L+
    <60: 450 mg q12-24h
    <40: 450 mg q24-48h
    <25: 450 mg q48-84h
    <10: 100-450 mg q48-84h
  neonate po: 16 mg/kg q12h

  # oseltamivir
  po: 75-150 mg q12h | L+
    <60: 30-75 mg q12h
    <31: 30-75 mg q24h; 30 mg q12h
    <10: up to 75 mg q48h
  po for prophylaxis, contact, exposure: up to 75 mg q12h | UL+
    <31: up to 30 mg q24h; up to 75 mg q48h
  child po: 1.5-3.5 mg/kg q12-24h; 30 mg q12-24h
  neonate po: 1-3 mg/kg q12-24h

  # nirmatrelvir, nirmatrelvir-ritonavir
  po: 300 mg q12h | L
    <60: 150 mg q12h
    <30: 150 mg q12-24h; 300 mg q24h for 1 day | L+

  # molnupiravir
  po: 800 mg q12h

  # remdesivir
  iv: 100 mg q24h; 200 mg q24h for 1 day
  child iv: 2.5 mg/kg q24h; up to 5 mg/kg once

  # letermovir
  po iv: 240-480 mg q24h

  # entecavir
  po: 0.5-1 mg q24h
    <50: 0.25-0.5 mg q24h; 0.5-1 mg q48h
    <30: up to 0.3 mg q24h; up to 1 mg q72h
    <10: up to 0.1 mg q24h; up to 1 mg q120h

  # tenofovir
  po: 245-300 mg q24h; 10-25 mg q24h | U+
    <50: 245-300 mg q48h; 10-25 mg q24h
    <30: 245-300 mg q72-96h; 10-25 mg q24-56h
    <10: 245-300 mg q168h; 10-25 mg q24-56h

  # lamivudine
  po: 100-300 mg q24h; 150 mg q12h
    <30: up to 150 mg q24h

  # dolutegravir
  po: 50 mg q12-24h

  # abacavir
  po: 300 mg q12h; 600 mg q24h | U

  # raltegravir
  po: 400-800 mg q12h; 1.2 g q24h

  # darunavir
  po: 600 mg q12h; 800 mg q24h

  # peramivir
  iv: 300-600 mg q24h
    <50: 200 mg q24h
    <30: 100 mg q24h

  # primaquine
  po: up to 1 mg/kg q24h
  child po: up to 1 mg/kg q24h

  # pentamidine
  iv im: up to 4 mg/kg q24h; up to 300 mg q168h
  inhaled: up to 600 mg q24h

  # atovaquone
  po: 750 mg q12h; 1.5 g q24h

  # artesunate
  iv im: 2.4 mg/kg q12-24h
  child iv im: 2.4-3 mg/kg q12-24h

  # ivermectin
  po: up to 0.4 mg/kg q24h
  child po: up to 0.4 mg/kg q24h

  # albendazole
  po: up to 400 mg q12h; up to 7.5 mg/kg q12h
  child po: up to 400 mg q12h`);
