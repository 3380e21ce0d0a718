import { familiesOf } from './family.js';

const anticoagulant = familiesOf('anticoagulant');
const analgesic = familiesOf('analgesic');
const sedative = familiesOf('sedative');

export const OTHER_DRUGS = [
  anticoagulant(
    'Vitamin K antagonist',
    'watched needsInr',
    `
    warfarin: coumadin, marevan, jantoven
    acenocoumarol: sinthrome, sintrom, nicoumalone
    phenindione
    phenprocoumon: marcoumar`,
  ),
  anticoagulant(
    'Direct oral anticoagulant',
    'watched renalDosing',
    `
    apixaban: eliquis
    dabigatran: pradaxa
    edoxaban: lixiana, savaysa
    rivaroxaban: xarelto`,
  ),
  anticoagulant(
    'Unfractionated heparin',
    'watched heparin allergy=heparin',
    'heparin: ufh, hepsal, heplock, hep-lock, hepflush, heparinised saline, heparinized saline',
  ),
  anticoagulant(
    'Low molecular weight heparin',
    'heparin allergy=heparin renalDosing',
    `
    dalteparin: fragmin
    enoxaparin: clexane, lovenox, inhixa, arovi
    nadroparin: fraxiparine
    tinzaparin: innohep`,
  ),
  anticoagulant(
    'Other anticoagulant',
    'watched',
    `
    argatroban
    bivalirudin: angiomax, angiox | renalDosing
    danaparoid: orgaran | renalDosing
    fondaparinux: arixtra | renalDosing
    lepirudin: refludan | renalDosing`,
  ),
  familiesOf('thrombolytic')(
    'Thrombolytic',
    'watched',
    `
    alteplase: actilyse, activase
    tenecteplase: metalyse, tnkase
    urokinase`,
  ),
  familiesOf('antiplatelet')(
    'Antiplatelet',
    '',
    `
    abciximab: reopro
    aspirin: acetylsalicylic acid, cartia, astrix, cardiprin, ecotrin, +asasantin, +aggrenox, +coplavix, +duocover | allergy=NSAID
    cangrelor
    clopidogrel: plavix, iscover, +coplavix, +duocover
    dipyridamole: persantin, +asasantin, +aggrenox
    eptifibatide: integrilin | renalDosing
    prasugrel: effient, efient
    ticagrelor: brilinta, brilique
    tirofiban: aggrastat | renalDosing`,
  ),
  // Methadone has no fixed factor.
  familiesOf('opioid')(
    'Opioid',
    'allergy=opioid',
    `
    alfentanil: rapifen | watched
    buprenorphine: norspan, butrans, butec, transtec, temgesic, subutex, suboxone, zubsolv, buvidal, sublocade, belbuca | morphine=anzca
    codeine: +nurofen plus, +mersyndol, +kapake, +acetaminophen-cod, +apap-cod, +co-codamol, +cocodamol, +panadeine, +solpadol, +zapain, +tylenol 3, +tylenol no 3, +tylenol 4 | morphine=anzca renalDosing
    diamorphine | watched
    dihydrocodeine: dhc continus, +co-dydramol, +codydramol
    fentanyl: durogesic, duragesic, sublimaze, abstral, actiq, fentora, matrifen | watched morphine=anzca
    hydrocodone: hydrocod, hysingla, +vicodin, +norco, +lortab | morphine=cdc
    hydromorphone: dilaudid, jurnista, palladone, hydromorph contin | watched morphine=anzca renalDosing
    methadone: physeptone, biodone, dolophine, methadose | watched
    morphine: ms contin, ms mono, mst continus, mst, mxl, kapanol, kadian, ordine, oramorph, sevredol, zomorph, roxanol, m-eslon, statex | morphine=anzca renalDosing
    nalbuphine: nubain
    oxycodone: oxycod, oxypro, reltebon, xtampza, endone, oxycontin, oxynorm, oxyneo, targin, targinact, roxicodone, longtec, shortec, +percocet, +endocet, +roxicet | morphine=anzca renalDosing
    oxymorphone: opana | watched morphine=cdc
    pethidine: meperidine, demerol | watched morphine=anzca renalDosing
    remifentanil: ultiva | watched
    sufentanil: sufenta | watched
    tapentadol: palexia, nucynta | morphine=anzca
    tramadol: tramal, ultram, zydol, +ultracet, +tramacet, +zaldiar | morphine=anzca renalDosing`,
  ),
  familiesOf('laxative')(
    'Laxative',
    '',
    `
    bisacodyl: dulcolax, bisalax
    docusate: coloxyl, colace, +senokot-s
    glycerol suppository: glycerol suppositories, glycerin suppository, glycerin suppositories
    lactulose: duphalac, actilax
    macrogol: movicol, laxido, osmolax, miralax, polyethylene glycol, peg 3350
    magnesium hydroxide: milk of magnesia
    methylnaltrexone: relistor
    naloxegol: movantik, moventig
    psyllium: ispaghula, metamucil, fybogel
    senna: sennosides, senokot, +senokot-s
    sodium picosulfate: picosulfate`,
  ),
  analgesic(
    'Simple analgesic',
    '',
    `
    paracetamol: acetaminophen, apap, panadol, panamax, tylenol, perfalgan, +mersyndol, +kapake, +acetaminophen-cod, +apap-cod, +co-codamol, +cocodamol, +panadeine, +solpadol, +zapain, +tylenol 3, +tylenol no 3, +tylenol 4, +co-dydramol, +codydramol, +vicodin, +norco, +lortab, +percocet, +endocet, +roxicet, +ultracet, +tramacet, +zaldiar`,
  ),
  analgesic(
    'NSAID',
    'allergy=NSAID nephrotoxic',
    `
    celecoxib: celebrex
    diclofenac: voltaren, voltarol
    ibuprofen: nurofen, brufen, advil, motrin, +nurofen plus
    indometacin: indomethacin, indocid
    ketorolac: toradol
    meloxicam: mobic
    naproxen: naprosyn, aleve
    parecoxib: dynastat`,
  ),
  sedative(
    'Benzodiazepine',
    'allergy=benzodiazepine',
    `
    alprazolam: xanax, kalma
    chlordiazepoxide: librium
    clonazepam: rivotril, klonopin, paxam
    diazepam: valium, antenex
    lorazepam: ativan
    midazolam: hypnovel, versed
    nitrazepam: mogadon
    oxazepam: serepax
    temazepam: normison, restoril, temaze`,
  ),
  sedative(
    'Other sedative',
    '',
    `
    gabapentin: neurontin | renalDosing
    pregabalin: lyrica | renalDosing
    phenobarbital: phenobarbitone
    promethazine: phenergan
    zolpidem: stilnox, ambien
    zopiclone: imovane, zimovane`,
  ),
];
