export const OPIOIDS = {
  watched: `
    alfentanil: rapifen
    diamorphine
    fentanyl: durogesic, duragesic, sublimaze, abstral, actiq
    hydromorphone: dilaudid, jurnista
    methadone: physeptone, biodone
    oxymorphone: opana
    pethidine: meperidine, demerol
    remifentanil: ultiva
    sufentanil`,

  other: `
    buprenorphine: norspan, butrans, temgesic, subutex, suboxone
    codeine: co-codamol, panadeine
    dihydrocodeine: co-dydramol
    hydrocodone: vicodin, norco, lortab
    morphine: ms contin, kapanol, ordine, oramorph, sevredol, zomorph
    nalbuphine
    oxycodone: endone, oxycontin, oxynorm, targin, percocet, roxicodone
    tapentadol: palexia, nucynta
    tramadol: tramal, ultram, zydol`,
};
