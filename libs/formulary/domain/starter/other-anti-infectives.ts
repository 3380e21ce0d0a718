import { familiesOf } from './family.js';

const antifungal = familiesOf('antifungal');
const antiviral = familiesOf('antiviral');
const antiparasitic = familiesOf('antiparasitic');

export const OTHER_ANTI_INFECTIVES = [
  antifungal(
    'Azole',
    'allergy=azole red',
    `
    clotrimazole: canesten, mycelex | green
    fluconazole: diflucan | yellow code=FLU ddd=0.2/0.2 wellAbsorbed renalDosing
    isavuconazole: isavuconazonium, cresemba | unlisted code=ISV ddd=0.2/0.2
    itraconazole: sporanox, lozanoc | yellow code=ITR ddd=0.2/0.2 needsLevels
    ketoconazole: nizoral | yellow code=KET
    miconazole: daktarin | green code=MCZ ddd=0.2/1
    posaconazole: noxafil | code=POS ddd=0.3/0.3 needsLevels
    voriconazole: vfend | code=VOR ddd=0.4/0.4 needsLevels`,
  ),
  antifungal(
    'Echinocandin',
    'allergy=echinocandin red',
    `
    anidulafungin: eraxis, ecalta | code=ANI ddd=/0.1
    caspofungin: cancidas | code=CAS ddd=/0.05
    micafungin: mycamine | code=MIF ddd=/0.1
    rezafungin: rezzayo | unlisted code=RZF`,
  ),
  // Amphotericin's formulations are dosed so differently that one DDD would mislead.
  antifungal(
    'Other antifungal',
    'green',
    `
    amphotericin B: amphotericin, ambisome, abelcet, fungizone, fungilin | red code=AMB nephrotoxic notAbsorbed
    flucytosine: ancotil, ancobon | red code=FCT ddd=10/10 needsLevels renalDosing
    griseofulvin: grisovin | ddd=0.5
    nystatin: nilstat, mycostatin, nystan | code=NYS mu=1.5 notAbsorbed
    terbinafine: lamisil | code=TRB ddd=0.25`,
  ),
  antiviral(
    'Herpesvirus antiviral',
    'red',
    `
    aciclovir: zovirax | green allergy=aciclovir ddd=4/4 nephrotoxic renalDosing
    famciclovir: famvir | green ddd=0.75 renalDosing
    valaciclovir: valtrex | green allergy=aciclovir renalDosing
    cidofovir: vistide | ddd=/0.025 nephrotoxic renalDosing
    foscarnet: foscavir | ddd=/6.5 nephrotoxic renalDosing
    ganciclovir: cymevene, cytovene | allergy=aciclovir ddd=3/0.5 renalDosing
    valganciclovir: valcyte | yellow allergy=aciclovir renalDosing
    letermovir: prevymis | ddd=0.48/0.48
    maribavir: livtencity | unlisted`,
  ),
  antiviral(
    'Respiratory antiviral',
    'yellow',
    `
    baloxavir: xofluza | ddd=0.04
    molnupiravir: lagevrio
    nirmatrelvir | renalDosing
    nirmatrelvir-ritonavir = nirmatrelvir + ritonavir: paxlovid | renalDosing
    oseltamivir: tamiflu | green ddd=0.15 renalDosing
    peramivir: rapivab | red ddd=/0.6 renalDosing
    remdesivir: veklury | red ddd=/0.1
    ribavirin | red ddd=1 renalDosing
    zanamivir: relenza`,
  ),
  antiviral(
    'Antiretroviral',
    'yellow',
    `
    abacavir: ziagen, +kivexa, +epzicom, +triumeq | ddd=0.6
    atazanavir: reyataz | ddd=0.3
    bictegravir: +biktarvy
    darunavir: prezista, prezcobix | ddd=1.2
    dolutegravir: tivicay, +triumeq, +dovato | ddd=0.05
    efavirenz: stocrin, sustiva, +atripla | ddd=0.6
    elvitegravir: +genvoya, +stribild
    emtricitabine: emtriva, +biktarvy, +atripla, +genvoya, +stribild | ddd=0.2 renalDosing
    lamivudine: epivir, zeffix, +kivexa, +epzicom, +triumeq, +dovato, +combivir | ddd=0.3 renalDosing
    lopinavir: +kaletra
    nevirapine: viramune | ddd=0.4
    raltegravir: isentress | ddd=0.8
    rilpivirine: edurant | ddd=0.025/0.015
    ritonavir: norvir, +kaletra | ddd=1.2
    tenofovir: viread, vemlidy, +biktarvy, +atripla, +genvoya, +stribild | nephrotoxic renalDosing
    tenofovir-emtricitabine = tenofovir + emtricitabine: truvada, descovy | nephrotoxic renalDosing
    zidovudine: retrovir, +combivir`,
  ),
  antiviral(
    'Hepatitis antiviral',
    'yellow',
    `
    entecavir: baraclude | ddd=0.0005 renalDosing
    glecaprevir: +maviret, +mavyret
    pibrentasvir: +maviret, +mavyret
    sofosbuvir: sovaldi, +epclusa | ddd=0.4
    velpatasvir: +epclusa`,
  ),
  antiparasitic(
    'Anthelmintic',
    'green',
    `
    albendazole: zentel, albenza
    ivermectin: stromectol
    mebendazole: vermox
    praziquantel: biltricide | yellow
    pyrantel: combantrin`,
  ),
  antiparasitic(
    'Antiprotozoal',
    'yellow',
    `
    artemether
    artemether-lumefantrine = artemether + lumefantrine: riamet, coartem
    artesunate | red
    atovaquone: wellvone, mepron
    atovaquone-proguanil = atovaquone + proguanil: malarone
    mefloquine: lariam
    nitazoxanide: alinia | red ddd=1
    paromomycin: humatin | red allergy=aminoglycoside ddd=3 notAbsorbed
    pentamidine: pentacarinat | red nephrotoxic
    primaquine
    proguanil
    pyrimethamine: daraprim`,
  ),
];
