import { otherFamilies } from './family.js';

export const EVERYDAY_DRUGS = otherFamilies(`
  # Beta agonist
  formoterol: eformoterol, oxis, +symbicort, +fostair, +flutiform | R03AC13
  salbutamol: albuterol, ventolin, asmol, levalbuterol, xopenex | R03AC02
  salmeterol: serevent, +seretide, +advair | R03AC12
  terbutaline: bricanyl | R03AC03
  vilanterol: +breo, +trelegy, +anoro | R03AK10

  # Inhaled antimuscarinic
  ipratropium: atrovent | R03BB01
  tiotropium: spiriva, spiolto | R03BB04
  umeclidinium: incruse, +trelegy, +anoro | R03BB07

  # Inhaled corticosteroid
  beclometasone: beclomethasone, qvar, +fostair | R03BA01
  budesonide: pulmicort, entocort, +symbicort | R03BA02
  ciclesonide: alvesco | R03BA08
  fluticasone: flixotide, flovent, +seretide, +advair, +breo, +trelegy, +flutiform | R03BA05

  # Xanthine
  aminophylline: phyllocontin | R03DA05
  theophylline: nuelin, uniphyllin, theo-dur | R03DA04

  # Other respiratory drug
  bromhexine: bisolvon | R05CB02
  dextromethorphan | R05DA09
  dornase alfa: dornase, pulmozyme | R05CB13
  guaifenesin | R05CA03
  ivacaftor: kalydeco, trikafta, kaftrio | R07AX02
  montelukast: singulair | R03DC03
  pseudoephedrine: sudafed | R01BA02

  # Antihistamine
  cetirizine: zyrtec | R06AE07
  chlorphenamine: chlorpheniramine, piriton | R06AB04
  cyproheptadine: periactin | R06AX02
  dexchlorpheniramine: polaramine | R06AB02
  diphenhydramine: benadryl | R06AA02
  doxylamine: restavit | R06AA09
  fexofenadine: telfast, allegra | R06AX26
  hydroxyzine: atarax | N05BB01
  loratadine: claratyne, claritin | R06AX13

  # Bladder drug
  mirabegron: betmiga, myrbetriq | G04BD12
  oxybutynin: ditropan | G04BD04
  solifenacin: vesicare | G04BD08
  tolterodine: detrusitol, detrol | G04BD07

  # 5-alpha-reductase inhibitor
  dutasteride: avodart, +duodart | G04CB02
  finasteride: proscar | G04CB01

  # Antidote
  acetylcysteine: parvolex, mucomyst | V03AB23
  activated charcoal: charcoal | A07BA01
  calcium folinate: folinic acid, leucovorin | V03AF03
  flumazenil: anexate | V03AB25
  mesna: uromitexan | V03AF01
  methylene blue: methylthioninium, proveblue | V03AB17
  sugammadex: bridion | V03AB35

  # Iodinated contrast | nephrotoxic
  iodixanol: visipaque | V08AB09
  iohexol: omnipaque | V08AB02

  # Eye drug | topicalOnly
  artificial tears: hypromellose, carmellose, systane, poly-tears, lacri-lube | S01XA20
  bimatoprost: lumigan | S01EE03
  brimonidine: alphagan | S01EA05
  dorzolamide: trusopt, +cosopt | S01EC03
  latanoprost: xalatan, +xalacom | S01EE01
  timolol: timoptol, +cosopt, +xalacom | S01ED01

  # Skin or mouth preparation | topicalOnly
  chlorhexidine | D08AC02
  permethrin: lyclear | P03AC04
  potassium permanganate: condy's crystals | D08AX06
  povidone-iodine: betadine | D08AG02
  zinc oxide: sudocrem, desitin | D02AB`);
