export const PARTNERS = {
  avibactam: [],
  cilastatin: [],
  clavulanate: ['clavulanic acid', 'clavulanic', 'clav'],
  dalfopristin: [],
  durlobactam: [],
  lumefantrine: [],
  relebactam: [],
  sulbactam: [],
  tazobactam: ['tazo', 'taz', 'tazobact'],
  vaborbactam: [],
};

export const ANTIMICROBIALS = {
  green: `
    amoxicillin: amoxycillin, amoxil, amox, alphamox, cilamox
    amoxicillin-clavulanate = amoxicillin + clavulanate: co-amoxiclav, coamoxiclav, amoxiclav, augmentin, clavulin, curam
    ampicillin: ampicyn
    benzathine benzylpenicillin: benzathine penicillin, benzathine penicillin g, penicillin g benzathine, bicillin
    benzylpenicillin: benzyl penicillin, penicillin g, pen g, benpen, crystapen
    procaine benzylpenicillin: procaine penicillin, procaine penicillin g, penicillin g procaine
    phenoxymethylpenicillin: phenoxymethyl penicillin, penicillin v, penicillin vk, pen v, pen vk, cilicaine vk
    penicillin
    cloxacillin
    dicloxacillin: diclocil, distaph
    flucloxacillin: floxacillin, fluclox, flopen, floxapen, staphylex
    nafcillin
    oxacillin
    pivmecillinam: selexid
    cefaclor: ceclor
    cefadroxil: duricef
    cefalexin: cephalexin, keflex, ibilex
    cefalotin: cephalothin, cefalothin, keflin
    cefazolin: cephazolin, kefzol, ancef
    cefprozil: cefzil
    cefradine: cephradine
    cefuroxime: zinnat, zinacef, ceftin
    co-trimoxazole = trimethoprim + sulfamethoxazole: cotrimoxazole, bactrim, septra, septrin, resprim, tmp-smx, smx-tmp
    sulfamethoxazole: sulphamethoxazole, sulfameth
    trimethoprim: alprim, triprim
    demeclocycline
    doxycycline: doxylin, doryx, vibramycin
    lymecycline
    minocycline: minomycin, minocin
    oxytetracycline
    tetracycline
    erythromycin: eryc, erythrocin
    roxithromycin: rulide
    metronidazole: flagyl, metrogyl
    tinidazole: fasigyn, simplotan
    methenamine: hexamine, hiprex
    nitrofurantoin: macrodantin, macrobid
    clotrimazole: canesten
    griseofulvin: grisovin
    miconazole: daktarin
    nystatin: nilstat, mycostatin
    terbinafine: lamisil
    aciclovir: acyclovir, zovirax
    famciclovir: famvir
    valaciclovir: valacyclovir, valtrex
    oseltamivir: tamiflu
    albendazole: zentel
    ivermectin: stromectol
    mebendazole: vermox
    pyrantel: combantrin`,

  yellow: `
    ampicillin-sulbactam = ampicillin + sulbactam: unasyn
    piperacillin
    piperacillin-tazobactam = piperacillin + tazobactam: tazocin, zosyn, piptaz, pip-taz, piptazo, pip-tazo
    temocillin
    ticarcillin
    ticarcillin-clavulanate = ticarcillin + clavulanate: timentin
    cefdinir: omnicef
    cefepime: maxipime
    cefixime: suprax
    cefotaxime: claforan
    cefotetan
    cefoxitin: mefoxin
    cefpodoxime: vantin
    ceftazidime: fortum, fortaz
    ceftriaxone: rocephin
    azithromycin: zithromax
    clarithromycin: klacid, klaricid, biaxin
    spiramycin
    clindamycin: dalacin, cleocin
    lincomycin: lincocin
    gentamicin: gentamycin, garamycin
    neomycin
    tobramycin: tobi, nebcin
    ciprofloxacin: cipro, ciproxin
    levofloxacin: levaquin, tavanic
    norfloxacin: noroxin
    ofloxacin: tarivid
    teicoplanin: targocid
    vancomycin: vancocin, vanc, vanco
    chloramphenicol: chloromycetin, chlorsig
    dapsone
    fusidic acid: sodium fusidate, fusidate, fucidin
    rifaximin: xifaxan
    sulfadiazine: sulphadiazine
    ethambutol: myambutol
    isoniazid
    pyrazinamide
    rifabutin: mycobutin
    rifampicin: rifampin, rifadin, rimycin
    rifampicin-isoniazid = rifampicin + isoniazid: rifinah
    rifapentine: priftin
    fluconazole: diflucan
    itraconazole: sporanox, lozanoc
    ketoconazole: nizoral
    baloxavir: xofluza
    molnupiravir: lagevrio
    nirmatrelvir
    nirmatrelvir-ritonavir = nirmatrelvir + ritonavir: paxlovid
    valganciclovir: valcyte
    zanamivir: relenza
    abacavir: ziagen
    atazanavir: reyataz
    bictegravir: biktarvy
    darunavir: prezista
    dolutegravir: tivicay
    efavirenz: stocrin, sustiva
    emtricitabine: emtriva
    entecavir: baraclude
    glecaprevir
    lamivudine: epivir, zeffix
    lopinavir
    nevirapine: viramune
    pibrentasvir
    raltegravir: isentress
    rilpivirine: edurant
    ritonavir: norvir
    sofosbuvir: sovaldi
    tenofovir: viread, vemlidy
    tenofovir-emtricitabine = tenofovir + emtricitabine: truvada, descovy
    velpatasvir
    zidovudine: retrovir
    artemether
    artemether-lumefantrine = artemether + lumefantrine: riamet, coartem
    atovaquone: wellvone, mepron
    atovaquone-proguanil = atovaquone + proguanil: malarone
    mefloquine: lariam
    praziquantel: biltricide
    primaquine
    proguanil
    pyrimethamine: daraprim`,

  red: `
    doripenem
    ertapenem: invanz
    imipenem
    imipenem-cilastatin = imipenem + cilastatin: primaxin
    imipenem-cilastatin-relebactam = imipenem + cilastatin + relebactam: recarbrio, imipenem-relebactam
    meropenem: merrem, meronem
    meropenem-vaborbactam = meropenem + vaborbactam: vabomere, vaborem
    aztreonam: azactam
    aztreonam-avibactam = aztreonam + avibactam: emblaveo
    sulbactam-durlobactam = sulbactam + durlobactam: xacduro
    cefiderocol: fetroja, fetcroja
    ceftaroline: zinforo, teflaro
    ceftazidime-avibactam = ceftazidime + avibactam: zavicefta, avycaz
    ceftobiprole: zevtera
    ceftolozane
    ceftolozane-tazobactam = ceftolozane + tazobactam: zerbaxa
    amikacin: amikin
    plazomicin
    streptomycin
    colistin: colistimethate, colomycin, polymyxin e
    polymyxin b
    dalbavancin: dalvance, xydalba
    daptomycin: cubicin
    oritavancin: orbactiv
    telavancin: vibativ
    linezolid: zyvox
    tedizolid: sivextro
    delafloxacin
    moxifloxacin: avelox
    eravacycline: xerava
    omadacycline: nuzyra
    tigecycline: tygacil
    fidaxomicin: dificid, dificlir
    fosfomycin: monurol, monuril
    pristinamycin: pyostacine
    quinupristin
    quinupristin-dalfopristin = quinupristin + dalfopristin: synercid
    bedaquiline: sirturo
    clofazimine: lamprene
    cycloserine
    pretomanid
    amphotericin b: amphotericin, ambisome, abelcet, fungizone, fungilin
    anidulafungin: eraxis, ecalta
    caspofungin: cancidas
    flucytosine: ancotil, ancobon
    isavuconazole: isavuconazonium, cresemba
    micafungin: mycamine
    posaconazole: noxafil
    rezafungin
    voriconazole: vfend
    cidofovir: vistide
    foscarnet: foscavir
    ganciclovir: cymevene, cytovene
    letermovir: prevymis
    maribavir: livtencity
    peramivir: rapivab
    remdesivir: veklury
    ribavirin
    artesunate
    nitazoxanide: alinia
    paromomycin: humatin
    pentamidine`,
};
