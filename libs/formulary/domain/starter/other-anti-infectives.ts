import { familiesOf } from './family.js';

const antifungal = familiesOf('antifungal');
const antiviral = familiesOf('antiviral');
const antiparasitic = familiesOf('antiparasitic');

export const OTHER_ANTI_INFECTIVES = [
  antifungal(
    'Azole',
    'allergy=azole red',
    `
    clotrimazole: canesten, mycelex | A01AB18 green
    fluconazole: diflucan | J02AC01 yellow code=FLU ddd=0.2/0.2 wellAbsorbed renalDosing
    isavuconazole: isavuconazonium, cresemba | J02AC05 unlisted code=ISV ddd=0.2/0.2
    itraconazole: sporanox, lozanoc | J02AC02 yellow code=ITR ddd=0.2/0.2 needsLevels
    ketoconazole: nizoral | J02AB02 yellow code=KET ddd=0.6
    miconazole: daktarin | J02AB01 green code=MCZ ddd=0.2/1
    posaconazole: noxafil | J02AC04 code=POS ddd=0.3/0.3 needsLevels
    voriconazole: vfend | J02AC03 code=VOR ddd=0.4/0.4 needsLevels`,
  ),
  antifungal(
    'Echinocandin',
    'allergy=echinocandin red',
    `
    anidulafungin: eraxis, ecalta | J02AX06 code=ANI ddd=/0.1
    caspofungin: cancidas | J02AX04 code=CAS ddd=/0.05
    micafungin: mycamine | J02AX05 code=MIF ddd=/0.1
    rezafungin: rezzayo | J02AX08 unlisted code=RZF`,
  ),
  // Amphotericin's formulations are dosed so differently that one DDD would mislead.
  antifungal(
    'Other antifungal',
    'green',
    `
    amphotericin B: amphotericin, ambisome, abelcet, fungizone, fungilin | J02AA01 red code=AMB nephrotoxic notAbsorbed
    flucytosine: ancotil, ancobon | J02AX01 red code=FCT ddd=10/10 needsLevels renalDosing
    griseofulvin: grisovin | D01AA08 ddd=0.5
    nystatin: nilstat, mycostatin, nystan | A07AA02 code=NYS mu=1.5 notAbsorbed
    terbinafine: lamisil | D01AE15 code=TRB ddd=0.25`,
  ),
  antiviral(
    'Herpesvirus antiviral',
    'red',
    `
    aciclovir: zovirax | J05AB01 green allergy=aciclovir ddd=4/4 nephrotoxic renalDosing
    famciclovir: famvir | J05AB09 green ddd=0.75 renalDosing
    valaciclovir: valtrex | J05AB11 green recalledDdd=3 allergy=aciclovir renalDosing
    cidofovir: vistide | J05AB12 ddd=/0.025 nephrotoxic renalDosing
    foscarnet: foscavir | J05AD01 ddd=/6.5 nephrotoxic renalDosing
    ganciclovir: cymevene, cytovene | J05AB06 allergy=aciclovir ddd=3/0.5 renalDosing
    valganciclovir: valcyte | J05AB14 yellow recalledDdd=0.9 allergy=aciclovir renalDosing
    letermovir: prevymis | J05AX18 ddd=0.48/0.48
    maribavir: livtencity | J05AX10 unlisted`,
  ),
  antiviral(
    'Respiratory antiviral',
    'yellow',
    `
    baloxavir: xofluza | J05AX25 ddd=0.04
    molnupiravir: lagevrio | J05AB18 recalledDdd=1.6
    nirmatrelvir | J05AE30 renalDosing
    nirmatrelvir-ritonavir = nirmatrelvir + ritonavir: paxlovid | J05AE30 recalledDdd=0.6 renalDosing
    oseltamivir: tamiflu | J05AH02 green ddd=0.15 renalDosing
    peramivir: rapivab | J05AH03 red ddd=/0.6 renalDosing
    remdesivir: veklury | J05AB16 red ddd=/0.1
    ribavirin | J05AP01 red ddd=1 renalDosing
    zanamivir: relenza | J05AH01`,
  ),
  antiviral(
    'Antiretroviral',
    'yellow',
    `
    abacavir: ziagen, +kivexa, +epzicom, +triumeq | J05AF06 ddd=0.6
    atazanavir: reyataz, +evotaz | J05AE08 ddd=0.3
    bictegravir: +biktarvy | J05AR20
    cabotegravir: vocabria, +cabenuva | J05AJ04
    darunavir: prezista, +prezcobix, +rezolsta, +symtuza | J05AE10 ddd=1.2
    dolutegravir: tivicay, +triumeq, +dovato, +juluca | J05AJ03 ddd=0.05
    doravirine: pifeltro, +delstrigo | J05AG06
    efavirenz: stocrin, sustiva, +atripla | J05AG03 ddd=0.6
    elvitegravir: +genvoya, +stribild | J05AJ02
    emtricitabine: emtriva, +odefsey, +eviplera, +complera, +symtuza, +biktarvy, +atripla, +genvoya, +stribild | J05AF09 ddd=0.2 renalDosing
    etravirine: intelence | J05AG04
    lamivudine: epivir, zeffix, +delstrigo, +kivexa, +epzicom, +triumeq, +dovato, +combivir | J05AF05 ddd=0.3 renalDosing
    lopinavir: +kaletra | J05AR10 recalledDdd=0.8
    maraviroc: celsentri, selzentry | J05AX09
    nevirapine: viramune | J05AG01 ddd=0.4
    raltegravir: isentress | J05AJ01 ddd=0.8
    rilpivirine: edurant, +cabenuva, +odefsey, +eviplera, +complera, +juluca | J05AG05 ddd=0.025/0.015
    ritonavir: norvir, +kaletra | J05AE03 ddd=1.2
    tenofovir: viread, vemlidy, +odefsey, +eviplera, +complera, +symtuza, +delstrigo, +biktarvy, +atripla, +genvoya, +stribild | J05AF07 nephrotoxic renalDosing
    tenofovir-emtricitabine = tenofovir + emtricitabine: truvada, descovy | J05AR03 nephrotoxic renalDosing
    zidovudine: retrovir, +combivir | J05AF01 recalledDdd=0.6/0.6`,
  ),
  antiviral(
    'Hepatitis antiviral',
    'yellow',
    `
    entecavir: baraclude | J05AF10 ddd=0.0005 renalDosing
    glecaprevir: +maviret, +mavyret | J05AP57
    ledipasvir: +harvoni | J05AP51
    pibrentasvir: +maviret, +mavyret | J05AP57
    sofosbuvir: sovaldi, +harvoni, +epclusa | J05AP08 ddd=0.4
    velpatasvir: +epclusa | J05AP55`,
  ),
  antiparasitic(
    'Anthelmintic',
    'green',
    `
    albendazole: zentel, albenza | P02CA03
    ivermectin: stromectol | P02CF01
    mebendazole: vermox | P02CA01
    praziquantel: biltricide | P02BA01 yellow
    pyrantel: combantrin | P02CC01`,
  ),
  antiparasitic(
    'Antiprotozoal',
    'yellow',
    `
    artemether | P01BE02
    artemether-lumefantrine = artemether + lumefantrine: riamet, coartem | P01BF01
    artesunate | P01BE03 red
    atovaquone: wellvone, mepron | P01AX06
    atovaquone-proguanil = atovaquone + proguanil: malarone | P01BB51
    mefloquine: lariam | P01BC02
    nitazoxanide: alinia | P01AX11 red ddd=1
    paromomycin: humatin | A07AA06 red allergy=aminoglycoside ddd=3 notAbsorbed
    pentamidine: pentacarinat | P01CX01 red nephrotoxic
    primaquine | P01BA03
    proguanil | P01BB01
    pyrimethamine: daraprim | P01BD01`,
  ),
];
