import { familiesOf } from './family.js';

/** Other spellings of ingredients that are given only in combinations. */
export const PARTNERS = {
  clavulanate: ['clavulanic acid', 'clavulanic', 'clavulan', 'clavul', 'clav'],
  tazobactam: ['tazo', 'taz', 'tazob', 'tazobac', 'tazobact'],
  sulbactam: ['sulbact'],
};

const family = familiesOf('antibacterial');

export const ANTIBACTERIALS = [
  family(
    'Aminoglycoside',
    'allergy=aminoglycoside breadth=3 nephrotoxic renalDosing notAbsorbed',
    `
    amikacin: amikin | red Access code=AMK ddd=/1 needsLevels coversPseudomonas
    gentamicin: garamycin, cidomycin | yellow Access code=GEN ddd=/0.24 needsLevels coversPseudomonas
    kanamycin | red Watch code=KAN ddd=3/1 needsLevels
    neomycin | yellow Watch code=NEO ddd=5/1
    plazomicin: zemdri | unlisted Reserve code=PLZ needsLevels
    streptomycin | red Watch code=STR1 ddd=/1 needsLevels
    tobramycin: tobi, nebcin, tobrex, tobradex | yellow Watch code=TOB ddd=/0.24 needsLevels coversPseudomonas`,
  ),
  family(
    'Glycopeptide',
    'allergy=glycopeptide breadth=3 coversMrsa renalDosing notAbsorbed',
    `
    vancomycin: vancocin, vanc, vanco, firvanq | yellow Watch code=VAN ddd=2/2 nephrotoxic needsLevels
    teicoplanin: targocid | yellow Watch code=TEC ddd=/0.4 needsLevels
    dalbavancin: dalvance, xydalba | unlisted Reserve code=DAL ddd=/1.5
    oritavancin: orbactiv, kimyrsa | unlisted Reserve code=ORI
    telavancin: vibativ | unlisted Reserve code=TLV nephrotoxic`,
  ),
  family(
    'Macrolide',
    'allergy=macrolide Watch breadth=2 coversAtypicals',
    `
    azithromycin: zithromax, azithro, z-pak | yellow code=AZM ddd=0.3/0.5 wellAbsorbed
    clarithromycin: klacid, klaricid, biaxin | yellow code=CLR ddd=0.5/1 renalDosing
    erythromycin: eryc, erythrocin, e-mycin, ery-tab | green code=ERY ddd=2/1
    roxithromycin: rulide, biaxsig | green code=RXT ddd=0.3
    spiramycin | yellow code=SPI ddd=3`,
  ),
  family(
    'Lincosamide',
    'allergy=lincosamide yellow breadth=2 coversAnaerobes',
    `
    clindamycin: dalacin, cleocin, clinda | Access code=CLI ddd=1.2/1.8 wellAbsorbed
    lincomycin: lincocin | Watch code=LIN ddd=1.8/1.8`,
  ),
  family(
    'Fluoroquinolone',
    'allergy=quinolone yellow Watch breadth=4 coversAtypicals wellAbsorbed',
    `
    ciprofloxacin: cipro, ciproxin, ciloxan, ciprodex | code=CIP ddd=1/0.8 coversPseudomonas renalDosing
    delafloxacin: baxdela, quofenix | unlisted code=DFX ddd=0.9/0.6 coversMrsa renalDosing
    levofloxacin: levaquin, tavanic | code=LVX ddd=0.5/0.5 coversPseudomonas renalDosing
    moxifloxacin: avelox, vigamox | red code=MFX ddd=0.4/0.4 coversAnaerobes
    norfloxacin: noroxin | code=NOR ddd=0.8 urineOnly renalDosing
    ofloxacin: tarivid, ocuflox | code=OFX ddd=0.4/0.4 renalDosing`,
  ),
  family(
    'Tetracycline',
    'allergy=tetracycline green Watch breadth=2 coversAtypicals',
    `
    demeclocycline | code=DEM ddd=0.6
    doxycycline: doxylin, doryx, vibramycin, doxy, doxsig | Access code=DOX ddd=0.1/0.1 wellAbsorbed
    lymecycline: tetralysal | code=LYM ddd=0.6/0.6
    minocycline: minomycin, minocin, akamin | injected=Reserve code=MNO ddd=/0.2
    oxytetracycline | code=OXY ddd=1/1
    tetracycline | Access code=TCY ddd=1/1
    eravacycline: xerava | unlisted Reserve code=ERV ddd=/0.14 breadth=5 coversAnaerobes coversMrsa
    omadacycline: nuzyra | unlisted Reserve code=OMC ddd=0.3/0.1 breadth=4 coversMrsa
    tigecycline: tygacil | red Reserve code=TGC ddd=/0.1 breadth=5 coversAnaerobes coversMrsa`,
  ),
  family(
    'Folate antagonist',
    'green breadth=2',
    `
    co-trimoxazole = trimethoprim + sulfamethoxazole: cotrimoxazole, cotrim, bactrim, septra, septrin, resprim, sulfatrim, tmp-smx, smx-tmp, smz-tmp, tmp-smz, trimethoprim-sulfa, sulfa-trimethoprim, trimeth-sulfa | Access allergy=sulfonamide code=SXT wellAbsorbed renalDosing nephrotoxic
    sulfamethoxazole: sulfameth, sulfamethox, smx, smz | Access allergy=sulfonamide code=SMX ddd=2
    sulfadiazine | yellow Access allergy=sulfonamide code=SDI ddd=0.6
    trimethoprim: alprim, triprim, trimeth, tmp | Access allergy=trimethoprim code=TMP ddd=0.4/0.4 breadth=1 renalDosing
    dapsone | yellow code=DPS ddd=0.05`,
  ),
  family(
    'Nitroimidazole',
    'allergy=nitroimidazole green Access breadth=1 coversAnaerobes wellAbsorbed',
    `
    metronidazole: flagyl, metrogyl, metronide | code=MTR ddd=2/1.5
    tinidazole: fasigyn, simplotan, tindamax | code=TIN ddd=2/1.5`,
  ),
  family(
    'Oxazolidinone',
    'allergy=oxazolidinone Reserve breadth=3 coversMrsa wellAbsorbed',
    `
    linezolid: zyvox, zyvoxam | red code=LNZ code=LZD ddd=1.2/1.2
    tedizolid: sivextro | unlisted code=TZD ddd=0.2/0.2`,
  ),
  family(
    'Polymyxin',
    'allergy=polymyxin red Reserve breadth=5 coversPseudomonas nephrotoxic notAbsorbed',
    `
    colistin: colistimethate, colomycin, polymyxin e | code=COL mu=9/9 renalDosing
    polymyxin B: polymyxin | code=PLB ddd=/0.15`,
  ),
  family(
    'Other antibacterial',
    '',
    `
    chloramphenicol: chloromycetin, chlorsig | yellow Access code=CHL ddd=3/3 breadth=3
    daptomycin: cubicin | red Reserve code=DAP ddd=/0.28 breadth=3 coversMrsa renalDosing
    fidaxomicin: dificid, dificlir | unlisted Watch code=FDX ddd=0.4 breadth=1 notAbsorbed
    fosfomycin: monurol, monuril | unlisted Watch injected=Reserve code=FOS ddd=3/8 breadth=3
    fusidic acid: sodium fusidate, fusidate, fucidin | yellow Watch code=FUS ddd=1.5/1.5 breadth=1 coversMrsa
    methenamine: hexamine, hiprex | green code=MTH urineOnly
    nitrofurantoin: macrodantin, macrobid, furadantin | green Access code=NIT ddd=0.2 breadth=1 urineOnly renalDosing
    pristinamycin: pyostacine | unlisted Watch code=PRI ddd=2 coversMrsa
    quinupristin-dalfopristin = quinupristin + dalfopristin: synercid, quinupristin | red Reserve code=QDA coversMrsa
    rifaximin: xifaxan, targaxan | yellow Watch allergy=rifamycin code=RFX ddd=0.6 notAbsorbed`,
  ),
  family(
    'Topical antibacterial',
    'green topicalOnly',
    `
    bacitracin | code=BAC
    framycetin: soframycin, sofradex | allergy=aminoglycoside code=FRM
    mupirocin: bactroban | code=MUP
    silver sulfadiazine: sulfadiazine silver, flamazine, silvadene | allergy=sulfonamide`,
  ),
  family(
    'Antimycobacterial',
    'yellow',
    `
    bedaquiline: sirturo | red code=BDQ ddd=0.086
    clofazimine: lamprene | red code=CLF ddd=0.1
    cycloserine | red code=CYC ddd=0.75 renalDosing
    ethambutol: myambutol, +voractiv | code=ETH ddd=1.2/1.2 renalDosing
    ethionamide | red ddd=0.75
    isoniazid: +rifater, +voractiv | code=INH ddd=0.3/0.3
    pretomanid | red code=PMD ddd=0.2
    pyrazinamide: +rifater, +voractiv | code=PZA ddd=1.5 renalDosing
    rifabutin: mycobutin | Watch allergy=rifamycin code=RIB ddd=0.15
    rifampicin: rifampin, rifadin, rimycin, +rifater, +voractiv | Watch allergy=rifamycin code=RIF ddd=0.6/0.6
    rifampicin-isoniazid = rifampicin + isoniazid: rifinah | allergy=rifamycin
    rifapentine: priftin | allergy=rifamycin code=RFP ddd=0.11`,
  ),
];
