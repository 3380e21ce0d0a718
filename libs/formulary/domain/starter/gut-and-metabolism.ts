import { otherFamilies } from './family.js';

export const GUT_AND_METABOLISM = otherFamilies(`
  # Proton pump inhibitor
  esomeprazole: nexium | A02BC05
  lansoprazole: zoton, prevacid | A02BC03
  omeprazole: losec, prilosec | A02BC01
  pantoprazole: somac, protonix | A02BC02
  rabeprazole: pariet | A02BC04

  # H2 antagonist
  cimetidine: tagamet | A02BA01
  famotidine: pepcid | A02BA03
  nizatidine: tazac | A02BA04
  ranitidine: zantac | A02BA02

  # Antacid
  aluminium hydroxide: aluminum hydroxide, alu-tab | A02AB01
  antacid: antacids, mylanta, gastrogel, maalox, gaviscon, co-magaldrox, rennie, magnesium trisilicate, aluminum-magnesium | A02AD01

  # Mucosal protectant
  bismuth: pepto-bismol | A02BX05
  misoprostol: cytotec | A02BB01
  sucralfate: carafate, ulcyte | A02BX02

  # Antiemetic
  aprepitant: emend, fosaprepitant | A04AD12
  cyclizine: valoid | R06AE03
  domperidone: motilium | A03FA03
  granisetron: kytril | A04AA02
  metoclopramide: maxolon, pramin, reglan | A03FA01
  ondansetron: zofran | A04AA01
  palonosetron: aloxi | A04AA05
  prochlorperazine: stemetil, compazine | N05AB04

  # Antispasmodic
  atropine | A03BA01 onlyAlone
  glycopyrronium: glycopyrrolate, robinul, seebri | A03AB02
  hyoscine butylbromide: buscopan | A03BB01
  hyoscine: scopolamine, kwells | A04AD01
  mebeverine: colofac | A03AA04

  # Antidiarrhoeal
  diphenoxylate: lomotil, lofenoxal | A07DA01
  loperamide: imodium, gastro-stop | A07DA03

  # Aminosalicylate
  mesalazine: mesalamine, pentasa, salofalk, mezavant, asacol | A07EC02
  sulfasalazine: salazopyrin, pyralin | A07EC01 allergy=sulfonamide

  # Other gut drug
  cisapride | A03FA02
  octreotide: sandostatin | H01CB02
  pancreatic enzymes: pancrelipase, pancreatin, creon | A09AA02
  ursodeoxycholic acid: ursodiol, ursofalk | A05AA02

  # Insulin
  insulin: actrapid, humulin, protaphane, mixtard, novomix, ryzodeg, novolin | A10A
  insulin aspart: novorapid, novolog, fiasp | A10AB05
  insulin degludec: tresiba | A10AE06
  insulin detemir: levemir | A10AE05
  insulin glargine: glargine, lantus, optisulin, toujeo | A10AE04
  insulin glulisine: apidra | A10AB06
  insulin lispro: humalog | A10AB04

  # Biguanide
  metformin: diabex, diaformin, glucophage, +janumet, +jardiamet, +xigduo, +galvumet, +trajentamet | A10BA02

  # Sulfonylurea
  glibenclamide: glyburide, daonil | A10BB01
  gliclazide: diamicron, glyade | A10BB09
  glimepiride: amaryl | A10BB12
  glipizide: minidiab, glucotrol | A10BB07

  # DPP-4 inhibitor
  alogliptin: nesina | A10BH04
  linagliptin: trajenta, tradjenta, +trajentamet | A10BH05
  saxagliptin: onglyza | A10BH03
  sitagliptin: januvia, +janumet | A10BH01
  vildagliptin: galvus, +galvumet | A10BH02

  # SGLT2 inhibitor
  canagliflozin: invokana | A10BK02
  dapagliflozin: forxiga, farxiga, +xigduo | A10BK01
  empagliflozin: jardiance, +jardiamet | A10BK03

  # GLP-1 agonist
  dulaglutide: trulicity | A10BJ05
  liraglutide: victoza, saxenda | A10BJ02
  semaglutide: ozempic, wegovy, rybelsus | A10BJ06
  tirzepatide: mounjaro | A10BX16

  # Other diabetes drug
  acarbose: glucobay | A10BF01
  glucagon: glucagen | H04AA01
  pioglitazone: actos | A10BG03
  repaglinide: prandin, novonorm | A10BX02

  # Thyroid hormone
  levothyroxine: thyroxine, oroxine, eutroxsig, eltroxin, synthroid | H03AA01
  liothyronine: tertroxin | H03AA02

  # Antithyroid drug
  carbimazole: neo-mercazole | H03BB01
  propylthiouracil | H03BA02
  thiamazole: methimazole | H03BB02

  # Corticosteroid
  betamethasone: celestone | H02AB01
  cortisone: cortate | H02AB10
  dexamethasone: decadron, dexmethsone | H02AB02
  fludrocortisone: florinef | H02AA02
  hydrocortisone: solu-cortef, hysone | H02AB09
  methylprednisolone: solu-medrol, depo-medrol, medrol | H02AB04
  prednisolone: solone, panafcortelone, redipred, predmix | H02AB06
  prednisone: panafcort | H02AB07
  triamcinolone: kenacort, kenalog | H02AB08

  # Hormonal contraceptive
  combined oral contraceptive: oral contraceptive, contraceptive pill, cocp, ocp | G03AA
  desogestrel: cerazette, +marvelon | G03AC09
  drospirenone: slinda, +yasmin, +yaz | G03AC10
  ethinylestradiol: ethinyl estradiol, ethinyloestradiol, +levlen, +microgynon, +femme-tab, +monofeme, +marvelon, +yasmin, +yaz, +brevinor, +norimin, +nuvaring | G03CA01
  etonogestrel: implanon, nexplanon, +nuvaring | G03AC08
  levonorgestrel: microlut, +levlen, +microgynon, +femme-tab, +monofeme | G03AC03
  norethisterone: norethindrone, noriday, primolut, +brevinor, +norimin | G03AC01

  # Sex hormone
  conjugated estrogens: estrogens conjugated, conjugated oestrogens, premarin | G03CA57
  estradiol: oestradiol, progynova, estradot | G03CA03
  medroxyprogesterone: provera, depo-ralovera | G03DA02
  progesterone: prometrium, utrogestan | G03DA04
  testosterone: reandron, testogel | G03BA03

  # Pituitary hormone
  desmopressin: ddavp, minirin | H01BA02
  oxytocin: syntocinon, pitocin, +syntometrine | H01BB02
  tetracosactide: cosyntropin, synacthen | H01AA02

  # Bisphosphonate
  alendronate: alendronic acid, fosamax | M05BA04
  pamidronate: aredia | M05BA03
  risedronate: actonel | M05BA07
  zoledronic acid: zoledronate, aclasta, zometa | M05BA08

  # Other bone drug
  cinacalcet: sensipar | H05BX01
  denosumab: prolia, xgeva | M05BX04

  # Gout drug
  allopurinol: zyloprim, progout, zyloric | M04AA01
  colchicine: colgout, lengout, colcrys | M04AC01
  febuxostat: adenuric, uloric | M04AA03
  probenecid: pro-cid | M04AB01
  rasburicase: fasturtec | V03AF07

  # Potassium
  potassium chloride: kcl, potassium chl, slow-k, span-k, chlorvescent, sando-k, klor-con, potassium | A12BA01
  potassium citrate: urocit-k | A12BA02
  potassium phosphate: potassium dihydrogen phosphate | B05XA06

  # Calcium
  calcium acetate: phoslo | V03AE07
  calcium carbonate: caltrate, cal-sup, calci-tab, calcichew, adcal, tums, calcium | A12AA04
  calcium chloride | B05XA07
  calcium citrate: citracal | A12AA
  calcium gluconate | A12AA03

  # Magnesium
  magnesium aspartate: magmin, mag-sup, magnesium | A12CC05
  magnesium citrate | A12CC04
  magnesium oxide | A12CC10
  magnesium sulfate: magnesium sulphate, mgso4 | B05XA05

  # Zinc
  zinc sulfate: zinc sulphate, zincaps, zinc | A12CB01

  # Electrolyte
  sodium bicarbonate: sodibic | B05XA02
  sodium phosphate: phosphate sandoz, phosphate phebra, sodium dihydrogen phosphate, neutra-phos | B05XA09 onlyAlone

  # Phosphate binder
  lanthanum: fosrenol | V03AE03
  sevelamer: renagel, renvela | V03AE02
  sucroferric oxyhydroxide: velphoro | V03AE05

  # Potassium binder
  patiromer: veltassa | V03AE09
  polystyrene sulfonate: resonium, kayexalate | V03AE01

  # Vitamin
  ascorbic acid: vitamin c | A11GA01
  calcitriol: rocaltrol | A11CC04
  colecalciferol: cholecalciferol, vitamin d, ostelin | A11CC05
  cyanocobalamin: vitamin b12 | B03BA01
  folic acid: megafol | B03BB01
  hydroxocobalamin: neo-b12 | B03BA03
  multivitamin: multivitamins, multiple vitamins, centrum, elevit | A11AA03
  pyridoxine: vitamin b6 | A11HA02
  thiamine: vitamin b1, betamin | A11DA01

  # Fluid | onlyAlone
  albumin: albumex, alburex | B05AA01
  compound sodium lactate: hartmann's, hartmanns, lactated ringers, lactated ringer's, ringer's lactate | B05BB01
  glucose: dextrose | B05BA03
  parenteral nutrition: tpn | B05BA10
  Plasma-Lyte: plasmalyte | B05BB01
  sodium chloride: normal saline, nacl | B05XA03
  water for injection: water for injections, sterile water | V07AB`);
