import { otherFamilies } from './family.js';

export const IMMUNITY_AND_CANCER = otherFamilies(`
  # Calcineurin inhibitor | nephrotoxic
  ciclosporin: neoral, sandimmun, sandimmune | L04AD01
  tacrolimus: prograf, advagraf, envarsus | L04AD02

  # mTOR inhibitor
  everolimus: certican, afinitor | L04AH02
  sirolimus: rapamune, rapamycin | L04AH01

  # Thiopurine
  azathioprine: imuran | L04AX01
  mercaptopurine: puri-nethol | L01BB02

  # Other immunosuppressant
  leflunomide: arava | L04AK01
  methotrexate: mtx, methoblastin, trexject | L04AX03
  mycophenolate: mycophenolic acid, cellcept, myfortic | L04AA06

  # JAK inhibitor
  baricitinib: olumiant | L04AF02
  ruxolitinib: jakavi, jakafi | L01EJ01
  tofacitinib: xeljanz | L04AF01
  upadacitinib: rinvoq | L04AF03

  # Biologic immunosuppressant
  adalimumab: humira | L04AB04
  anakinra: kineret | L04AC03
  basiliximab: simulect | L04AC02
  eculizumab: soliris | L04AJ01
  etanercept: enbrel | L04AB01
  infliximab: remicade, inflectra | L04AB02
  rituximab: mabthera, rituxan | L01FA01
  tocilizumab: actemra | L04AC07
  ustekinumab: stelara | L04AC05
  vedolizumab: entyvio | L04AG05

  # Immunoglobulin
  immunoglobulin: ivig, immune globulin, privigen, intragam, gammagard | J06BA02

  # Aminoquinoline
  chloroquine | P01BA01
  hydroxychloroquine: plaquenil | P01BA02

  # Cinchona alkaloid
  quinine: quinate, quinbisul | P01BC01

  # Pharmacokinetic booster
  cobicistat: tybost, +genvoya, +stribild, +prezcobix, +rezolsta, +symtuza, +evotaz | V03AX03

  # Cytotoxic
  arsenic trioxide: phenasen, trisenox | L01XX27
  azacitidine: vidaza | L01BC07
  bendamustine: ribomustin | L01AA09
  bleomycin | L01DC01
  busulfan: myleran | L01AB01
  capecitabine: xeloda | L01BC06
  carboplatin | L01XA02
  cisplatin | L01XA01 nephrotoxic
  cyclophosphamide: endoxan, cytoxan | L01AA01
  cytarabine | L01BC01
  daunorubicin | L01DB02
  docetaxel: taxotere | L01CD02
  doxorubicin: adriamycin, caelyx | L01DB01
  etoposide: vepesid | L01CB01
  fludarabine: fludara | L01BB05
  fluorouracil | L01BC02
  gemcitabine: gemzar | L01BC05
  hydroxycarbamide: hydroxyurea, hydrea | L01XX05
  idarubicin: zavedos | L01DB06
  ifosfamide: holoxan | L01AA06
  irinotecan | L01CE02
  melphalan: alkeran | L01AA03
  oxaliplatin | L01XA03
  paclitaxel: taxol, abraxane | L01CD01
  pemetrexed: alimta | L01BA04
  procarbazine: natulan | L01XB01
  temozolomide: temodal | L01AX03

  # Vinca alkaloid
  vinblastine | L01CA01
  vincristine: oncovin | L01CA02
  vinorelbine: navelbine | L01CA04

  # Kinase inhibitor
  acalabrutinib: calquence | L01EL02
  dasatinib: sprycel | L01EA02
  erlotinib: tarceva | L01EB02
  ibrutinib: imbruvica | L01EL01
  imatinib: glivec, gleevec | L01EA01
  midostaurin: rydapt | L01EX10
  nilotinib: tasigna | L01EA03
  osimertinib: tagrisso | L01EB04
  palbociclib: ibrance | L01EF01
  pazopanib: votrient | L01EX03
  ribociclib: kisqali | L01EF02
  sorafenib: nexavar | L01EX02
  sunitinib: sutent | L01EX01

  # Other cancer drug
  bevacizumab: avastin | L01FG01
  bortezomib: velcade | L01XG01
  lenalidomide: revlimid | L04AX04
  nivolumab: opdivo | L01FF01
  pembrolizumab: keytruda | L01FF02
  thalidomide: thalomid | L04AX02
  trastuzumab: herceptin | L01FD01
  venetoclax: venclexta, venclyxto | L01XX52

  # Hormone antagonist
  abiraterone: zytiga | L02BX03
  anastrozole: arimidex | L02BG03
  apalutamide: erlyand, erleada | L02BB05
  bicalutamide: cosudex, casodex | L02BB03
  enzalutamide: xtandi | L02BB04
  exemestane: aromasin | L02BG06
  goserelin: zoladex | L02AE03
  letrozole: femara | L02BG04
  tamoxifen: nolvadex | L02BA01

  # Retinoid
  acitretin: neotigason | D05BB02
  isotretinoin: roaccutane, oratane, accutane | D10BA01
  tretinoin: vesanoid | L01XF01`);
