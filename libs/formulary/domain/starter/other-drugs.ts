import { familiesOf } from './family.js';

const anticoagulant = familiesOf('anticoagulant');
const analgesic = familiesOf('analgesic');
const sedative = familiesOf('sedative');

export const OTHER_DRUGS = [
  anticoagulant(
    'Vitamin K antagonist',
    'watched needsInr',
    `
    warfarin: coumadin, marevan, jantoven | B01AA03
    acenocoumarol: sinthrome, sintrom, nicoumalone | B01AA07
    phenindione | B01AA02
    phenprocoumon: marcoumar | B01AA04`,
  ),
  anticoagulant(
    'Direct oral anticoagulant',
    'watched renalDosing',
    `
    apixaban: eliquis | B01AF02
    dabigatran: pradaxa | B01AE07
    edoxaban: lixiana, savaysa | B01AF03
    rivaroxaban: xarelto | B01AF01`,
  ),
  anticoagulant(
    'Unfractionated heparin',
    'watched heparin allergy=heparin',
    'heparin: ufh, hepsal, heplock, hep-lock, hepflush, heparinised saline, heparinized saline | B01AB01',
  ),
  anticoagulant(
    'Low molecular weight heparin',
    'heparin allergy=heparin renalDosing',
    `
    dalteparin: fragmin | B01AB04
    enoxaparin: clexane, lovenox, inhixa, arovi | B01AB05 mgInMU=10000
    nadroparin: fraxiparine | B01AB06
    tinzaparin: innohep | B01AB10`,
  ),
  anticoagulant(
    'Other anticoagulant',
    'watched',
    `
    argatroban | B01AE03
    bivalirudin: angiomax, angiox | B01AE06 renalDosing
    danaparoid: orgaran | B01AB09 renalDosing
    fondaparinux: arixtra | B01AX05 renalDosing
    lepirudin: refludan | B01AE02 renalDosing`,
  ),
  familiesOf('thrombolytic')(
    'Thrombolytic',
    'watched',
    `
    alteplase: actilyse, activase | B01AD02
    tenecteplase: metalyse, tnkase | B01AD11
    urokinase | B01AD04`,
  ),
  familiesOf('antiplatelet')(
    'Antiplatelet',
    '',
    `
    abciximab: reopro | B01AC13
    aspirin: acetylsalicylic acid, cartia, astrix, cardiprin, ecotrin, +asasantin, +aggrenox, +coplavix, +duocover | B01AC06 allergy=NSAID
    cangrelor | B01AC25
    clopidogrel: plavix, iscover, +coplavix, +duocover | B01AC04
    dipyridamole: persantin, +asasantin, +aggrenox | B01AC07
    eptifibatide: integrilin | B01AC16 renalDosing
    prasugrel: effient, efient | B01AC22
    ticagrelor: brilinta, brilique | B01AC24
    tirofiban: aggrastat | B01AC17 renalDosing`,
  ),
  // Methadone has no fixed factor.
  familiesOf('opioid')(
    'Opioid',
    'allergy=opioid',
    `
    alfentanil: rapifen | N01AH02 watched
    buprenorphine: norspan, butrans, butec, transtec, temgesic, subutex, suboxone, zubsolv, buvidal, sublocade, belbuca | N02AE01 morphine=anzca
    codeine: +nurofen plus, +mersyndol, +kapake, +acetaminophen-cod, +apap-cod, +co-codamol, +cocodamol, +panadeine, +solpadol, +zapain, +tylenol 3, +tylenol no 3, +tylenol 4 | R05DA04 morphine=anzca renalDosing
    diamorphine | N07BC06 watched
    dihydrocodeine: dhc continus, +co-dydramol, +codydramol | N02AA08
    fentanyl: durogesic, duragesic, sublimaze, abstral, actiq, fentora, matrifen | N02AB03 watched morphine=anzca
    hydrocodone: hydrocod, hysingla, +vicodin, +norco, +lortab | R05DA03 morphine=cdc
    hydromorphone: dilaudid, jurnista, palladone, hydromorph contin | N02AA03 watched morphine=anzca renalDosing
    methadone: physeptone, biodone, dolophine, methadose | N07BC02 watched
    morphine: ms contin, ms mono, mst continus, mst, mxl, kapanol, kadian, ordine, oramorph, sevredol, zomorph, roxanol, m-eslon, statex | N02AA01 morphine=anzca renalDosing
    nalbuphine: nubain | N02AF02
    oxycodone: oxycod, oxypro, reltebon, xtampza, endone, oxycontin, oxynorm, oxyneo, targin, targinact, roxicodone, longtec, shortec, +percocet, +endocet, +roxicet | N02AA05 morphine=anzca renalDosing
    oxymorphone: opana | N02AA11 watched morphine=cdc
    pethidine: meperidine, demerol | N02AB02 watched morphine=anzca renalDosing
    remifentanil: ultiva | N01AH06 watched
    sufentanil: sufenta | N01AH03 watched
    tapentadol: palexia, nucynta | N02AX06 morphine=anzca
    tramadol: tramal, ultram, zydol, +ultracet, +tramacet, +zaldiar | N02AX02 morphine=anzca renalDosing`,
  ),
  familiesOf('laxative')(
    'Laxative',
    '',
    `
    bisacodyl: dulcolax, bisalax | A06AB02
    docusate: coloxyl, colace, +senokot-s | A06AA02
    glycerol suppository: glycerol suppositories, glycerin suppository, glycerin suppositories | A06AX01
    lactulose: duphalac, actilax | A06AD11
    macrogol: movicol, laxido, osmolax, miralax, polyethylene glycol, peg 3350 | A06AD15
    magnesium hydroxide: milk of magnesia | A02AA04
    methylnaltrexone: relistor | A06AH01
    naloxegol: movantik, moventig | A06AH03
    psyllium: ispaghula, metamucil, fybogel | A06AC01
    senna: sennosides, senokot, +senokot-s | A06AB06
    sodium picosulfate: picosulfate | A06AB08`,
  ),
  analgesic(
    'Simple analgesic',
    '',
    `
    paracetamol: acetaminophen, apap, panadol, panamax, tylenol, perfalgan, +mersyndol, +kapake, +acetaminophen-cod, +apap-cod, +co-codamol, +cocodamol, +panadeine, +solpadol, +zapain, +tylenol 3, +tylenol no 3, +tylenol 4, +co-dydramol, +codydramol, +vicodin, +norco, +lortab, +percocet, +endocet, +roxicet, +ultracet, +tramacet, +zaldiar | N02BE01`,
  ),
  analgesic(
    'NSAID',
    'allergy=NSAID nephrotoxic',
    `
    celecoxib: celebrex | M01AH01
    diclofenac: voltaren, voltarol | M01AB05
    ibuprofen: nurofen, brufen, advil, motrin, +nurofen plus | M01AE01
    etoricoxib: arcoxia | M01AH05
    indometacin: indomethacin, indocid | M01AB01
    ketorolac: toradol | M01AB15
    mefenamic acid: ponstan | M01AG01
    meloxicam: mobic | M01AC06
    naproxen: naprosyn, aleve | M01AE02
    parecoxib: dynastat | M01AH04`,
  ),
  sedative(
    'Benzodiazepine',
    'allergy=benzodiazepine',
    `
    alprazolam: xanax, kalma | N05BA12
    chlordiazepoxide: librium | N05BA02
    clobazam: frisium | N05BA09
    clonazepam: rivotril, klonopin, paxam | N03AE01
    diazepam: valium, antenex | N05BA01
    lorazepam: ativan | N05BA06
    midazolam: hypnovel, versed | N05CD08
    nitrazepam: mogadon | N05CD02
    oxazepam: serepax | N05BA04
    temazepam: normison, restoril, temaze | N05CD07
    triazolam: halcion | N05CD05`,
  ),
  sedative(
    'Other sedative',
    '',
    `
    chloral hydrate | N05CC01
    gabapentin: neurontin | N02BF01 renalDosing
    pregabalin: lyrica | N02BF02 renalDosing
    phenobarbital: phenobarbitone | N03AA02
    promethazine: phenergan | R06AD02
    zolpidem: stilnox, ambien | N05CF02
    zopiclone: imovane, zimovane | N05CF01`,
  ),
];
