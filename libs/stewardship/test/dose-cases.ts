// Model-labelled. Under `# patient`, a line for each order: `verdict | drug | dose | route | frequency | indication | hours ago`.
// The verdict is ok, high or low, with ! if it is urgent.

export const DOSE_CASES = `
  # 55 M 80 kg 178 cm creatinine 80
  ok | Amoxicillin | 500 mg | PO | TDS | otitis media
  ok | Augmentin Duo Forte | 1 tablet | PO | BD | bite
  ok | Co-amoxiclav | 1.2 g | IV | q8h | cholangitis
  ok | Benzylpenicillin | 1.2 g | IV | q6h | CAP
  ok | Penicillin G | 4 million units | IV | q4h | meningitis
  ok | Benzylpenicillin | 14.4 g | IV | continuous infusion over 24 hours | endocarditis
  ok | Flucloxacillin | 8 g | IV | daily | osteomyelitis
  ok | Tazocin | 4.5 g | IV | q8h extended infusion | HAP
  ok | Piperacillin-tazobactam | 18 g | IV | continuous | sepsis
  ok | Cefalexin | 250 mg | PO | nocte | UTI prophylaxis
  ok | Cefazolin | 2 g | IV | stat | surgical prophylaxis
  ok | Ceftriaxone | 500 mg | IM | once | gonorrhoea
  ok | Ceftriaxone | 4 g | IV | daily | meningitis
  ok | Ceftriaxone | 2 g | IV | stat | meningitis
  ok | Zavicefta | 2.5 g | IV | q8h | CRE
  ok | Gentamicin | 560 mg | IV | once | septic shock
  ok | Gentamicin | 80 mg | IV | q8h | endocarditis
  ok | Tobramycin | 800 mg | IV | daily | CF exacerbation
  ok | Tobramycin | 300 mg | neb | BD | CF
  ok | Vancomycin | 2.5 g | IV | stat | sepsis
  ok | Vancomycin | 15 mg/kg | IV | q12h | MRSA
  ok | Teicoplanin | 800 mg | IV | q12h | bacteraemia | 20
  ok | Daptomycin | 700 mg | IV | daily | VRE bacteraemia
  ok | Azithromycin | 500 mg | PO | three times a week | bronchiectasis
  ok | Erythromycin | 125 mg | IV | TDS | prokinetic
  ok | Bactrim DS | 1 tablet | PO | MWF | PJP prophylaxis
  ok | Co-trimoxazole | 960 mg | PO | BD | UTI
  ok | Co-trimoxazole | 400 mg | IV | q8h | PJP
  ok | Co-trimoxazole | 2400 mg | IV | q6h | PJP
  ok | Trimethoprim-sulfamethoxazole | 320/1600 mg | PO | TDS | PJP
  ok | Trimethoprim | 150 mg | PO | nocte | recurrent UTI
  ok | Fosfomycin | 3 g | PO | once | cystitis
  ok | Metronidazole | 400 mg | PO | BD | diverticulitis
  ok | Colistin | 4.5 million units | IV | BD | sepsis
  ok | Fluconazole | 150 mg | PO | weekly | thrush
  ok | Fluconazole | 800 mg | IV | stat | candidaemia
  ok | Voriconazole | 480 mg | IV | q12h | aspergillosis | 12
  ok | AmBisome | 400 mg | IV | daily | mucormycosis
  ok | Aciclovir | 800 mg | IV | q8h | HSV encephalitis
  ok | Aciclovir | 800 mg | PO | five times a day | shingles
  ok | Oseltamivir | 75 mg | PO | daily | influenza prophylaxis
  ok | Paxlovid | 300/100 mg | PO | BD | COVID-19
  ok | Apixaban | 10 mg | PO | BD | PE | 150
  ok | Apixaban | 5 mg | PO | BD | stroke prophylaxis in AF
  ok | Apixaban | 2.5 mg | PO | BD | VTE prophylaxis after knee replacement
  ok | Apixaban | 2.5 mg | PO | BD | extended treatment of PE
  ok | Rivaroxaban | 15 mg | PO | BD | DVT | 400
  ok | Rivaroxaban | 2.5 mg | PO | BD | peripheral arterial disease
  ok | Enoxaparin | 120 mg | SC | daily | PE
  ok | Enoxaparin | 4000 units | SC | daily | DVT prophylaxis
  ok | Enoxaparin | 40 mg | SC | daily | prophylaxis of DVT
  ok | Heparin | 1400 units/hour | IV | continuous | PE
  ok | Heparin | 25000 units | IV | continuous | ACS
  ok | Dalteparin | 15000 units | SC | daily | DVT
  ok | Oxycodone | 5-10 mg | PO | q2h PRN | pain
  ok | Morphine | 60 mg | SC | over 24 hours | palliative care
  ok | Morphine PCA | 100 mg | IV | continuous | pain
  ok | Tramadol | 50-100 mg | PO | q4-6h PRN | pain
  ok | Fentanyl patch 25 mcg/hr | 1 patch | TD | every 3 days | pain
  ok | Methadone | 90 mg | PO | daily | opioid dependence
  high! | Gentamicin | 3200 mg | IV | daily | sepsis
  high! | Vancomycin | 10 g | IV | BD | MRSA
  high! | Meropenem | 10 g | IV | q8h | sepsis
  high! | Enoxaparin | 400 mg | SC | daily | VTE prophylaxis
  high! | Hydromorphone | 10 mg | IV | q4h PRN | pain
  high! | Morphine | 100 mg | IV | stat | pain
  high! | Fentanyl | 50 mg | IV | q1h PRN | pain
  high! | Warfarin | 50 mg | PO | daily | AF
  high! | Heparin | 50000 units | SC | BD | VTE prophylaxis
  high! | Amphotericin B deoxycholate | 400 mg | IV | daily | candidaemia
  low! | Meropenem | 1 mg | IV | q8h | sepsis
  low! | Vancomycin | 100 mg | IV | BD | MRSA
  high | Gentamicin | 400 mg | IV | q8h | sepsis
  high | Ceftriaxone | 2 g | IV | q6h | CAP
  high | Daptomycin | 700 mg | IV | BD | bacteraemia
  high | Moxifloxacin | 400 mg | PO | BD | CAP
  high | Voriconazole | 480 mg | IV | q12h | aspergillosis | 120
  high | Apixaban | 10 mg | PO | BD | PE | 240
  high | Apixaban | 10 mg | PO | BD | AF
  high | Rivaroxaban | 20 mg | PO | BD | AF
  high | Rivaroxaban | 15 mg | PO | BD | DVT | 700
  high | Enoxaparin | 80 mg | SC | BD | VTE prophylaxis
  high | Tramadol | 200 mg | PO | QID | pain
  high | OxyContin | 20 mg | PO | q4h | pain
  high | Fentanyl patch | 25 microgram/hour | TD | daily | pain
  high | Norspan 10 | 1 patch | TD | daily | pain
  low | Ceftriaxone | 1 g | IV | daily | meningitis
  low | Ceftriaxone | 2 g | IV | daily | meningitis
  low | Meropenem | 1 g | IV | q8h | meningitis
  low | Meropenem | 500 mg | IV | daily | sepsis
  low | Flucloxacillin | 1 g | IV | q6h | MSSA bacteraemia
  low | Flucloxacillin | 2 g | IV | BD | cellulitis
  low | Piperacillin-tazobactam | 4.5 g | IV | daily | sepsis
  low | Vancomycin | 500 mg | IV | daily | MRSA bacteraemia
  low | Daptomycin | 300 mg | IV | daily | MRSA bacteraemia
  low | Aciclovir | 400 mg | IV | q8h | encephalitis
  low | Fluconazole | 100 mg | IV | daily | candidaemia
  low | Co-trimoxazole | 960 mg | PO | BD | PJP
  low | Piperacillin-tazobactam | 4.5 g | IV | q12h | sepsis
  low | Oseltamivir | 75 mg | PO | daily | influenza A
  low | Apixaban | 2.5 mg | PO | BD | AF, previous stroke | 9000
  ok | Rivaroxaban | 10 mg | PO | daily | DVT | 9000
  ok | Enoxaparin | 40 mg | SC | daily | VTE risk
  ok | Enoxaparin | 80 mg | SC | BD | PE despite prophylaxis
  ok | Gentamicin | 120 mg | IV | stat | catheter change
  low | Gentamicin | 120 mg | IV | stat | septic shock
  high! | Fungizone | 300 mg | IV | daily | mucormycosis
  low | Linezolid | 600 mg | PO | daily | MRSA pneumonia
  low | Apixaban | 2.5 mg | PO | BD | AF
  low | Apixaban | 5 mg | PO | daily | AF
  low | Rivaroxaban | 15 mg | PO | daily | AF
  low | Dabigatran | 150 mg | PO | daily | AF
  low | Enoxaparin | 40 mg | SC | daily | pulmonary embolism
  low | Enoxaparin | 80 mg | SC | daily | DVT

  # 78 F 58 kg 160 cm creatinine 170
  ok | Meropenem | 1 g | IV | q12h | sepsis
  ok | Meropenem | 2 g | IV | stat | sepsis
  ok | Piperacillin-tazobactam | 4.5 g | IV | q12h | HAP
  ok | Cefepime | 1 g | IV | daily | pyelonephritis
  ok | Cefazolin | 1 g | IV | q12h | bacteraemia
  ok | Ciprofloxacin | 500 mg | PO | daily | UTI
  ok | Levofloxacin | 750 mg | PO | q48h | CAP
  ok | Vancomycin | 750 mg | IV | q48h | MRSA
  ok | Aciclovir | 550 mg | IV | daily | encephalitis
  ok | Valaciclovir | 1 g | PO | daily | zoster
  ok | Oseltamivir | 30 mg | PO | daily | influenza
  ok | Fluconazole | 200 mg | IV | daily | candidaemia
  ok | Ceftriaxone | 2 g | IV | BD | meningitis
  ok | Enoxaparin | 20 mg | SC | daily | VTE prophylaxis
  ok | Enoxaparin | 60 mg | SC | daily | PE
  ok | Apixaban | 2.5 mg | PO | BD | AF
  ok | Apixaban | 5 mg | PO | BD | DVT
  ok | Rivaroxaban | 15 mg | PO | daily | AF
  ok | Edoxaban | 30 mg | PO | daily | AF
  high | Meropenem | 1 g | IV | q8h | sepsis
  high | Piperacillin-tazobactam | 4.5 g | IV | q6h | HAP | 72
  high | Cefepime | 2 g | IV | q12h | HAP
  high | Ertapenem | 1 g | IV | daily | UTI
  high | Ciprofloxacin | 750 mg | PO | BD | UTI
  high | Levofloxacin | 750 mg | PO | daily | CAP
  high | Vancomycin | 1 g | IV | BD | MRSA
  high | Gentamicin | 320 mg | IV | daily | sepsis
  high | Daptomycin | 350 mg | IV | daily | bacteraemia
  high | Enoxaparin | 40 mg | SC | daily | immobility
  high | Valaciclovir | 1 g | PO | TDS | zoster
  high | Oseltamivir | 75 mg | PO | BD | influenza
  high | Bactrim DS | 2 tablets | PO | BD | cellulitis
  high | Enoxaparin | 40 mg | SC | daily | VTE prophylaxis
  high | Enoxaparin | 60 mg | SC | BD | PE
  high | Apixaban | 5 mg | PO | BD | AF
  high | Rivaroxaban | 20 mg | PO | daily | AF
  high | Edoxaban | 60 mg | PO | daily | AF
  high | Tramadol | 100 mg | PO | QID | pain

  # 60 M 75 kg 175 cm creatinine 700 haemodialysis
  ok | Cefazolin | 2 g | IV | post HD | MSSA bacteraemia
  ok | Cefazolin | 2 g | IV | three times a week after dialysis | MSSA bacteraemia
  ok | Vancomycin | 1 g | IV | three times weekly | MRSA
  ok | Meropenem | 500 mg | IV | daily | sepsis
  ok | Flucloxacillin | 2 g | IV | q6h | bacteraemia
  high | Meropenem | 1 g | IV | q12h | sepsis
  high! | Valaciclovir | 1 g | PO | TDS | zoster

  # 60 M 75 kg 175 cm creatinine 400 CVVHDF
  ok | Meropenem | 1 g | IV | q8h | sepsis
  ok | Piperacillin-tazobactam | 4.5 g | IV | q8h | sepsis

  # 45 F 160 kg 165 cm creatinine 70
  ok | Gentamicin | 480 mg | IV | daily | sepsis
  ok | Aciclovir | 600 mg | IV | q8h | encephalitis
  ok | Enoxaparin | 40 mg | SC | BD | VTE prophylaxis
  ok | Enoxaparin | 150 mg | SC | BD | PE
  high | Gentamicin | 1120 mg | IV | daily | sepsis
  low | Enoxaparin | 40 mg | SC | daily | VTE prophylaxis
  low | Enoxaparin | 80 mg | SC | BD | PE

  # 5 F 18 kg 108 cm creatinine 35
  ok | Amoxicillin 250 mg/5 mL | 10 mL | PO | TDS | CAP
  ok | Ceftriaxone | 1.8 g | IV | daily | meningitis
  ok | Gentamicin | 135 mg | IV | daily | pyelonephritis
  ok | Vancomycin | 270 mg | IV | q6h | MRSA
  ok | Piperacillin-tazobactam | 2025 mg | IV | q6h | febrile neutropenia
  ok | Co-trimoxazole | 432 mg | PO | BD | UTI
  ok | Morphine | 1.8 mg | IV | q4h PRN | pain
  ok | Enoxaparin | 18 mg | SC | BD | DVT
  ok | Oxycodone | 2 mg | PO | q4h PRN | pain
  high | Gentamicin | 320 mg | IV | daily | sepsis
  high | Vancomycin | 1 g | IV | q8h | MRSA
  high | Oxycodone | 10 mg | PO | q4h | pain
  high! | Morphine | 18 mg | IV | q4h PRN | pain
  low | Ceftriaxone | 900 mg | IV | daily | meningitis
  low | Flucloxacillin | 100 mg | IV | q6h | osteomyelitis

  # 15 M 62 kg 172 cm creatinine 65
  ok | Amoxicillin | 500 mg | PO | TDS | CAP
  ok | Ceftriaxone | 1 g | IV | daily | CAP
  ok | Azithromycin | 250 mg | PO | daily | CAP
  ok | Enoxaparin | 40 mg | SC | daily | VTE prophylaxis
  high | Ceftriaxone | 6.2 g | IV | daily | meningitis

  # 0.01 M 3.4 kg 50 cm creatinine 60
  ok | Gentamicin | 17 mg | IV | q36h | sepsis
  ok | Benzylpenicillin | 200 mg | IV | BD | sepsis
  ok | Cefotaxime | 170 mg | IV | q8h | meningitis
  ok | Aciclovir | 68 mg | IV | q8h | HSV
  high | Gentamicin | 17 mg | IV | q8h | sepsis
  high! | Gentamicin | 170 mg | IV | daily | sepsis
  low! | Ampicillin | 17 mg | IV | BD | sepsis`;
