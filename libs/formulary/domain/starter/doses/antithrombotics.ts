import { doseRows } from './lines.js';

export const ANTITHROMBOTIC_DOSES = doseRows(`
  # apixaban
  po for atrial fibrillation: 5 mg q12h | LT
    if 2 of age from 80, weight under 60.1, creatinine from 133: 2.5 mg q12h
    if CrCl under 30, weight from 60.1, age under 80: 2.5-5 mg q12h | L+
    if CrCl under 30, creatinine under 133, age under 80: 2.5-5 mg q12h | L+
    if CrCl under 30, creatinine under 133, weight from 60.1: 2.5-5 mg q12h | L+
    if 1 of with ketoconazole, with itraconazole, with ritonavir, with nirmatrelvir-ritonavir: 2.5 mg q12h | +
  po for venous thromboembolism, thrombus, thrombosis: 5 mg q12h; 10 mg q12h for 7 days | T
    if 1 of with ketoconazole, with itraconazole, with ritonavir, with nirmatrelvir-ritonavir: 2.5-5 mg q12h | +
  po for VTE prophylaxis, arthroplasty, knee replacement, hip replacement, THR, TKR: 2.5 mg q12h | T+

  # rivaroxaban
  po for atrial fibrillation: 20 mg q24h | L
    if CrCl under 51: 15 mg q24h
    if CrCl under 15: 10-15 mg q24h | L+
    if CrCl from 51, with clopidogrel: 15-20 mg q24h | +
  po for venous thromboembolism, thrombus, thrombosis: 20 mg q24h; 15 mg q12h for 21 days | LT
    <50: 15-20 mg q24h; 15 mg q12h for 21 days | LT+
  po for VTE prophylaxis, arthroplasty, knee replacement, hip replacement, THR, TKR, superficial: 10 mg q24h | L+
  po for acute coronary syndrome, coronary, CAD, PAD, PVD, peripheral arterial, peripheral artery, peripheral vascular: 2.5 mg q12h

  # dabigatran
  po for atrial fibrillation, venous thromboembolism: 110-150 mg q12h | L+
    if age from 80, CrCl from 30: 110 mg q12h | +
    if with verapamil, CrCl from 30: 110 mg q12h | +
    if CrCl under 30: 75 mg q12h | L
  po for VTE prophylaxis, arthroplasty, knee replacement, hip replacement, THR, TKR: 150-220 mg q24h; up to 110 mg once

  # edoxaban
  po for atrial fibrillation, venous thromboembolism: 60 mg q24h | LT
    if 1 of CrCl under 51, weight under 60.1, with ciclosporin, with dronedarone, with erythromycin, with ketoconazole: 30 mg q24h | L+

  # warfarin
  po: up to 15 mg q24h
  child po: up to 0.35 mg/kg q24h

  # enoxaparin
  sub iv for venous thromboembolism, atrial fibrillation, mechanical valve, thrombus, thrombosis, bridging, therapeutic: 1 mg/kg q12h; 1.5 mg/kg q24h | L+
    if CrCl under 30: 1 mg/kg q24h; 0.5-0.65 mg/kg q12h
    if weight from 120, CrCl from 30: 0.7-1 mg/kg q12h | +
  sub iv for acute coronary syndrome: 1 mg/kg q12h; up to 30 mg once | L+
    if CrCl under 30: 1 mg/kg q24h
    if age from 75, CrCl from 30: 0.75-1 mg/kg q12h
    if weight from 120, CrCl from 30: 0.7-1 mg/kg q12h | +
  sub for VTE prophylaxis: 20-40 mg q24h; 30 mg q12h | L+
    if CrCl under 30: 20-30 mg q24h
    if weight under 45: 20-30 mg q24h | +
    if weight from 100, weight under 150, CrCl from 30: 40-80 mg q24h; 40-60 mg q12h | +
    if weight from 150, CrCl from 30: 40-60 mg q12h; 60-80 mg q24h | +
    if weight from 100, CrCl under 30: 20-40 mg q24h | +
  child sub: up to 1.5 mg/kg q12h
  neonate sub: up to 2 mg/kg q12h

  # dalteparin
  sub for venous thromboembolism, atrial fibrillation, acute coronary syndrome, thrombus, thrombosis, bridging, therapeutic: 150-200 units/kg q24h max 18,000 units; 100-120 units/kg q12h
  sub for VTE prophylaxis: 2,500-5,000 units q24h
    if weight from 100: 5,000-7,500 units q12-24h

  # tinzaparin
  sub for venous thromboembolism, atrial fibrillation, thrombus, thrombosis, bridging, therapeutic: 175 units/kg q24h
    <30: 125-175 units/kg q24h
  sub for VTE prophylaxis: 2,500-4,500 units q24h; 50 units/kg q24h
    if weight from 100: 4,500-6,750 units q12-24h

  # heparin
  sub for VTE prophylaxis: 5,000 units q8-12h
    if weight from 100: 5,000-7,500 units q8-12h
    if weight under 50: 2,500-5,000 units q8-12h
  sub for venous thromboembolism, therapeutic: 150-250 units/kg q12h; up to 333 units/kg once
  iv: up to 35 units/kg/h; up to 10,000 units once; up to 100 units/kg once
  iv for bypass, ECMO: up to 60 units/kg/h; up to 400 units/kg once
  child iv: up to 40 units/kg/h; up to 100 units/kg once
  neonate iv: up to 45 units/kg/h; up to 100 units/kg once

  # fondaparinux
  sub iv for VTE prophylaxis, acute coronary syndrome, superficial: 2.5 mg q24h
    <50: 1.5-2.5 mg q24h
  sub for venous thromboembolism, HIT, thrombocytopenia: 7.5 mg q24h
    if weight under 50: 5 mg q24h
    if weight from 100.1: 10 mg q24h

  # aspirin
  po PR: up to 1 g q6h
  child po: up to 25 mg/kg q6h

  # clopidogrel
  po: 75 mg q24h; 150 mg q24h for 7 days; up to 600 mg once

  # ticagrelor
  po: 60-90 mg q12h; up to 180 mg once

  # prasugrel
  po: 5-10 mg q24h; up to 60 mg once

  # dipyridamole
  po: up to 200 mg q8h

  # alteplase
  iv: up to 100 mg once
  iv for stroke: up to 0.9 mg/kg once max 90 mg

  # tenecteplase
  iv: up to 50 mg once
  iv for stroke: up to 0.25 mg/kg once max 25 mg`);
