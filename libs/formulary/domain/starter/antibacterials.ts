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
    amikacin: amikin | J01GB06 red Access code=AMK ddd=/1 needsLevels coversPseudomonas
    gentamicin: garamycin, cidomycin | J01GB03 yellow Access code=GEN ddd=/0.24 needsLevels coversPseudomonas
    kanamycin | J01GB04 red Watch code=KAN ddd=3/1 needsLevels
    neomycin | J01GB05 yellow Watch code=NEO ddd=5/1
    plazomicin: zemdri | J01GB14 unlisted Reserve code=PLZ needsLevels
    streptomycin | J01GA01 red Watch code=STR1 ddd=/1 needsLevels
    tobramycin: tobi, nebcin, tobrex, tobradex | J01GB01 yellow Watch code=TOB ddd=/0.24 needsLevels coversPseudomonas`,
  ),
  family(
    'Glycopeptide',
    'allergy=glycopeptide breadth=3 coversMrsa renalDosing notAbsorbed',
    `
    vancomycin: vancocin, vanc, vanco, firvanq | J01XA01 yellow Watch code=VAN ddd=2/2 nephrotoxic needsLevels
    teicoplanin: targocid | J01XA02 yellow Watch code=TEC ddd=/0.4 needsLevels
    dalbavancin: dalvance, xydalba | J01XA04 unlisted Reserve code=DAL ddd=/1.5
    oritavancin: orbactiv, kimyrsa | J01XA05 unlisted Reserve code=ORI
    telavancin: vibativ | J01XA03 unlisted Reserve code=TLV nephrotoxic`,
  ),
  family(
    'Macrolide',
    'allergy=macrolide Watch breadth=2 coversAtypicals',
    `
    azithromycin: zithromax, azithro, z-pak | J01FA10 yellow code=AZM ddd=0.3/0.5 wellAbsorbed
    clarithromycin: klacid, klaricid, biaxin | J01FA09 yellow code=CLR ddd=0.5/1 renalDosing
    erythromycin: eryc, erythrocin, e-mycin, ery-tab | J01FA01 green code=ERY ddd=2/1
    roxithromycin: rulide, biaxsig | J01FA06 green code=RXT ddd=0.3
    spiramycin | J01FA02 yellow code=SPI ddd=3`,
  ),
  family(
    'Lincosamide',
    'allergy=lincosamide yellow breadth=2 coversAnaerobes',
    `
    clindamycin: dalacin, cleocin, clinda | J01FF01 Access code=CLI ddd=1.2/1.8 wellAbsorbed
    lincomycin: lincocin | J01FF02 Watch code=LIN ddd=1.8/1.8`,
  ),
  family(
    'Fluoroquinolone',
    'allergy=quinolone yellow Watch breadth=4 coversAtypicals wellAbsorbed',
    `
    ciprofloxacin: cipro, ciproxin, ciloxan, ciprodex | J01MA02 code=CIP ddd=1/0.8 coversPseudomonas renalDosing
    delafloxacin: baxdela, quofenix | J01MA23 unlisted code=DFX ddd=0.9/0.6 coversMrsa renalDosing
    levofloxacin: levaquin, tavanic | J01MA12 code=LVX ddd=0.5/0.5 coversPseudomonas renalDosing
    moxifloxacin: avelox, vigamox | J01MA14 red code=MFX ddd=0.4/0.4 coversAnaerobes
    norfloxacin: noroxin | J01MA06 code=NOR ddd=0.8 urineOnly renalDosing
    pefloxacin | J01MA03 code=PEF ddd=0.8
    ofloxacin: tarivid, ocuflox | J01MA01 code=OFX ddd=0.4/0.4 renalDosing`,
  ),
  family(
    'Tetracycline',
    'allergy=tetracycline green Watch breadth=2 coversAtypicals',
    `
    demeclocycline | J01AA01 code=DEM ddd=0.6
    doxycycline: doxylin, doryx, vibramycin, doxy, doxsig | J01AA02 Access code=DOX ddd=0.1/0.1 wellAbsorbed
    lymecycline: tetralysal | J01AA04 code=LYM ddd=0.6/0.6
    minocycline: minomycin, minocin, akamin | J01AA08 injected=Reserve code=MNO recalledDdd=0.2/0.2
    oxytetracycline | J01AA06 code=OXY ddd=1/1
    tetracycline | J01AA07 Access code=TCY ddd=1/1
    eravacycline: xerava | J01AA13 unlisted Reserve code=ERV ddd=/0.14 breadth=5 coversAnaerobes coversMrsa
    omadacycline: nuzyra | J01AA15 unlisted Reserve code=OMC ddd=0.3/0.1 breadth=4 coversMrsa
    tigecycline: tygacil | J01AA12 red Reserve code=TGC ddd=/0.1 breadth=5 coversAnaerobes coversMrsa`,
  ),
  family(
    'Folate antagonist',
    'green breadth=2',
    `
    co-trimoxazole = trimethoprim + sulfamethoxazole: cotrimoxazole, cotrim, bactrim, septra, septrin, resprim, sulfatrim, tmp-smx, smx-tmp, smz-tmp, tmp-smz, trimethoprim-sulfa, sulfa-trimethoprim, trimeth-sulfa | J01EE01 Access allergy=sulfonamide code=SXT dose=0.96=0.16 dose=1.44=0.24 dose=1.92=0.32 wellAbsorbed renalDosing nephrotoxic
    sulfamethoxazole: sulfameth, sulfamethox, smx, smz | J01EC01 Access allergy=sulfonamide code=SMX ddd=2
    sulfadiazine | J01EC02 yellow Access allergy=sulfonamide code=SDI ddd=0.6
    trimethoprim: alprim, triprim, trimeth, tmp | J01EA01 Access allergy=trimethoprim code=TMP ddd=0.4/0.4 breadth=1 renalDosing
    dapsone | J04BA02 yellow code=DPS ddd=0.05`,
  ),
  family(
    'Nitroimidazole',
    'allergy=nitroimidazole green Access breadth=1 coversAnaerobes wellAbsorbed',
    `
    metronidazole: flagyl, metrogyl, metronide | J01XD01 code=MTR ddd=2/1.5
    tinidazole: fasigyn, simplotan, tindamax | J01XD02 code=TIN ddd=2/1.5`,
  ),
  family(
    'Oxazolidinone',
    'allergy=oxazolidinone Reserve breadth=3 coversMrsa wellAbsorbed',
    `
    linezolid: zyvox, zyvoxam | J01XX08 red code=LNZ code=LZD ddd=1.2/1.2
    tedizolid: sivextro | J01XX11 unlisted code=TZD ddd=0.2/0.2`,
  ),
  family(
    'Polymyxin',
    'allergy=polymyxin red Reserve breadth=5 coversPseudomonas nephrotoxic notAbsorbed',
    `
    colistin: colistimethate, colomycin, polymyxin e | J01XB01 code=COL mgInMU=34 mu=9/9 renalDosing
    polymyxin B: polymyxin | J01XB02 code=PLB mgInMU=100 ddd=/0.15`,
  ),
  family(
    'Other antibacterial',
    '',
    `
    chloramphenicol: chloromycetin, chlorsig | J01BA01 yellow Access code=CHL ddd=3/3 breadth=3
    daptomycin: cubicin | J01XX09 red Reserve code=DAP ddd=/0.28 breadth=3 coversMrsa renalDosing
    fidaxomicin: dificid, dificlir | A07AA12 unlisted Watch code=FDX ddd=0.4 breadth=1 notAbsorbed
    fosfomycin: monurol, monuril | J01XX01 unlisted Watch injected=Reserve code=FOS ddd=3/8 breadth=3
    fusidic acid: sodium fusidate, fusidate, fucidin | J01XC01 yellow Watch code=FUS ddd=1.5/1.5 breadth=1 coversMrsa
    methenamine: hexamine, hiprex | J01XX05 green code=MTH ddd=3 urineOnly
    nitrofurantoin: macrodantin, macrobid, furadantin | J01XE01 green Access code=NIT ddd=0.2 breadth=1 urineOnly renalDosing
    pristinamycin: pyostacine | J01FG01 unlisted Watch code=PRI ddd=2 coversMrsa
    quinupristin-dalfopristin = quinupristin + dalfopristin: synercid, quinupristin | J01FG02 red Reserve code=QDA coversMrsa
    rifaximin: xifaxan, targaxan | A07AA11 yellow Watch allergy=rifamycin code=RFX ddd=0.6 notAbsorbed`,
  ),
  family(
    'Topical antibacterial',
    'green topicalOnly',
    `
    bacitracin | J01XX10 code=BAC
    framycetin: soframycin, sofradex | D09AA01 allergy=aminoglycoside code=FRM
    mupirocin: bactroban | D06AX09 code=MUP
    silver sulfadiazine: sulfadiazine silver, flamazine, silvadene | D06BA01 allergy=sulfonamide`,
  ),
  family(
    'Antimycobacterial',
    'yellow',
    `
    bedaquiline: sirturo | J04AK05 red code=BDQ ddd=0.086
    clofazimine: lamprene | J04BA01 red code=CLF ddd=0.1
    cycloserine | J04AB01 red code=CYC ddd=0.75 renalDosing
    ethambutol: myambutol, +voractiv | J04AK02 code=ETH ddd=1.2/1.2 renalDosing
    ethionamide | J04AD03 red ddd=0.75
    isoniazid: +rifater, +voractiv | J04AC01 code=INH ddd=0.3/0.3
    pretomanid | J04AK08 red code=PMD ddd=0.2
    pyrazinamide: +rifater, +voractiv | J04AK01 code=PZA ddd=1.5 renalDosing
    rifabutin: mycobutin | J04AB04 Watch allergy=rifamycin code=RIB ddd=0.15
    rifampicin: rifampin, rifadin, rimycin, +rifater, +voractiv | J04AB02 Watch allergy=rifamycin code=RIF ddd=0.6/0.6
    rifampicin-isoniazid = rifampicin + isoniazid: rifinah | J04AM02 allergy=rifamycin
    rifapentine: priftin | J04AB05 allergy=rifamycin code=RFP ddd=0.11`,
  ),
];
