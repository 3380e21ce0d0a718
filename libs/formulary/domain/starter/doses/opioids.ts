import { doseRows } from './lines.js';

export const OPIOID_DOSES = doseRows(`
  # morphine
  po PR: up to 30 mg
  po as modified release: up to 200 mg q12h
  iv im sub: up to 15 mg; up to 10 mg/h
  child po: up to 0.5 mg/kg
  child po as modified release: up to 1 mg/kg q12h
  child iv im sub: up to 0.2 mg/kg; up to 0.06 mg/kg/h
  neonate po iv im sub: up to 0.2 mg/kg; up to 0.04 mg/kg/h

  # oxycodone
  po PR: up to 20 mg; up to 30 mg once
  po as modified release: up to 120 mg q12h
  iv im sub: up to 10 mg; up to 5 mg/h
  child po: up to 0.25 mg/kg
  child po as modified release: up to 0.6 mg/kg q12h
  child iv sub: up to 0.15 mg/kg; up to 0.04 mg/kg/h

  # hydromorphone
  po: up to 8 mg
  po as modified release: up to 32 mg q12h; up to 64 mg q24h
  iv im sub: up to 2 mg; up to 4 mg once; up to 3 mg/h
  child po: up to 0.08 mg/kg
  child iv sub: up to 0.02 mg/kg

  # fentanyl
  iv im sub: up to 200 microgram; up to 300 microgram/h
  SL: up to 1.6 mg
  patch: up to 300 microgram/h q48h
  child iv im sub: up to 2 microgram/kg; up to 5 microgram/kg once; up to 5 microgram/kg/h
  child patch: up to 2 microgram/kg/h
  neonate iv: up to 5 microgram/kg; up to 5 microgram/kg/h

  # buprenorphine
  SL: up to 32 mg q24h; up to 16 mg q12h; up to 8 mg q6h
  patch: up to 140 microgram/h q72h
  patch as norspan, butrans, butec: up to 40 microgram/h q168h

  # methadone
  po: up to 150 mg q24h; up to 75 mg q12h; up to 40 mg q6h

  # codeine
  po: up to 60 mg q4h
  child po: up to 1 mg/kg q4h

  # dihydrocodeine
  po: up to 60 mg q6h; up to 30 mg q4h; up to 120 mg q12h

  # hydrocodone
  po: up to 20 mg
  po as modified release: up to 120 mg q24h; up to 60 mg q12h

  # tramadol
  po: up to 100 mg q6h; up to 200 mg q12h; up to 400 mg q24h | L+
    <30: up to 100 mg q12h; up to 50 mg q6h
  iv im sub: up to 100 mg q4h
    <30: up to 100 mg q12h; up to 50 mg q6h
  child po iv: up to 2 mg/kg q6h

  # tapentadol
  po: up to 100 mg q4h
  po as modified release: up to 250 mg q12h

  # pethidine
  po iv im sub: up to 150 mg q4h
  child iv im: up to 2 mg/kg q4h

  # diamorphine
  iv im sub: up to 10 mg; up to 5 mg/h

  # alfentanil
  iv sub: up to 2 mg; up to 10 mg/h`);
