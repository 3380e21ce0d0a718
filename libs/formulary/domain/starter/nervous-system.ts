import { otherFamilies } from './family.js';

export const NERVOUS_SYSTEM = otherFamilies(`
  # Antiepileptic
  brivaracetam: briviact | N03AX23
  carbamazepine: tegretol, teril | N03AF01
  ethosuximide: zarontin | N03AD01
  lacosamide: vimpat | N03AX18
  lamotrigine: lamictal | N03AX09
  levetiracetam: keppra | N03AX14
  oxcarbazepine: trileptal | N03AF02
  perampanel: fycompa | N03AX22
  phenytoin: dilantin, epanutin, fosphenytoin | N03AB02
  primidone: mysoline | N03AA03
  topiramate: topamax | N03AX11
  valproate: valproic acid, valproic, divalproex, epilim, valpro, depakote, depakene, depacon | N03AG01
  vigabatrin: sabril | N03AG04
  zonisamide: zonegran | N03AX15

  # SSRI
  citalopram: cipramil, celexa | N06AB04
  escitalopram: lexapro, cipralex, loxalate, esipram | N06AB10
  fluoxetine: prozac, lovan, zactin | N06AB03
  fluvoxamine: luvox, faverin | N06AB08
  paroxetine: aropax, paxil, seroxat | N06AB05
  sertraline: zoloft, lustral | N06AB06

  # SNRI
  desvenlafaxine: pristiq | N06AX23
  duloxetine: cymbalta | N06AX21
  venlafaxine: efexor, effexor | N06AX16

  # Tricyclic antidepressant
  amitriptyline: endep, elavil | N06AA09
  clomipramine: anafranil | N06AA04
  dosulepin: dothiepin, dothep | N06AA16
  doxepin: deptran, sinequan | N06AA12
  imipramine: tofranil | N06AA02
  nortriptyline: allegron, pamelor | N06AA10

  # MAOI
  isocarboxazid: marplan | N06AF01
  moclobemide: aurorix, manerix, amira | N06AG02
  phenelzine: nardil | N06AF03
  tranylcypromine: parnate | N06AF04

  # MAO-B inhibitor
  rasagiline: azilect | N04BD02
  safinamide: xadago | N04BD03
  selegiline: eldepryl | N04BD01

  # Other antidepressant
  agomelatine: valdoxan | N06AX22
  bupropion: zyban, wellbutrin, +contrave | N06AX12
  mianserin: lumin | N06AX03
  mirtazapine: avanza, remeron, axit | N06AX11
  reboxetine: edronax | N06AX18
  St John's wort: st johns wort, st john wort, saint johns wort, saint john's wort, hypericum | N06AX25
  trazodone: desyrel, molipaxin | N06AX05
  vortioxetine: brintellix, trintellix | N06AX26

  # Antipsychotic
  amisulpride: solian | N05AL05
  aripiprazole: abilify | N05AX12
  asenapine: saphris | N05AH05
  brexpiprazole: rexulti | N05AX16
  chlorpromazine: largactil, thorazine | N05AA01
  clozapine: clozaril, clopine | N05AH02
  droperidol: droleptan | N05AD08
  flupentixol: flupenthixol, fluanxol | N05AF01
  haloperidol: serenace, haldol | N05AD01
  levomepromazine: methotrimeprazine, nozinan | N05AA02
  lurasidone: latuda | N05AE05
  olanzapine: zyprexa | N05AH03
  paliperidone: invega | N05AX13
  periciazine: pericyazine, neulactil | N05AC01
  pimozide: orap | N05AG02
  quetiapine: seroquel | N05AH04
  risperidone: risperdal | N05AX08
  thioridazine | N05AC02
  ziprasidone: zeldox, geodon | N05AE04
  zuclopenthixol: clopixol | N05AF05

  # Mood stabiliser
  lithium: lithicarb, quilonum, priadel | N05AN01

  # Anxiolytic
  buspirone: buspar | N05BE01
  melatonin: circadin | N05CH01

  # Stimulant
  atomoxetine: strattera | N06BA09
  caffeine | N06BC01
  dexamfetamine: dextroamphetamine | N06BA02
  lisdexamfetamine: vyvanse | N06BA12
  methylphenidate: ritalin, concerta | N06BA04
  modafinil: modavigil, provigil | N06BA07

  # Antiparkinsonian
  amantadine: symmetrel | N04BB01
  apomorphine: movapo, apomine | N04BC07
  benzatropine: benztropine, cogentin | N04AC01
  entacapone: comtan, +stalevo | N04BX02
  levodopa: madopar, sinemet, kinson, duodopa, co-careldopa, co-beneldopa, +stalevo | N04BA02
  pramipexole: sifrol, mirapex | N04BC05
  ropinirole: requip | N04BC04
  rotigotine: neupro | N04BC09
  trihexyphenidyl: benzhexol, artane | N04AA01

  # Dementia drug
  donepezil: aricept | N06DA02
  galantamine: reminyl | N06DA04
  memantine: ebixa, namenda | N06DX01
  rivastigmine: exelon | N06DA03

  # Triptan
  eletriptan: relpax | N02CC06
  naratriptan: naramig | N02CC02
  rizatriptan: maxalt | N02CC04
  sumatriptan: imigran, imitrex | N02CC01
  zolmitriptan: zomig | N02CC03

  # Ergot alkaloid
  bromocriptine: parlodel | G02CB01
  cabergoline: dostinex, cabaser | G02CB03
  dihydroergotamine | N02CA01
  ergometrine: ergonovine, +syntometrine | G02AB03
  ergotamine: cafergot | N02CA02
  methylergometrine: methylergonovine, methergine | G02AB01

  # Muscle relaxant
  baclofen: lioresal | M03BX01
  cyclobenzaprine: flexeril | M03BX08
  dantrolene: dantrium | M03CA01
  orphenadrine: norflex | M03BC01
  tizanidine: zanaflex, sirdalud | M03BX02

  # Neuromuscular blocker
  atracurium: tracrium | M03AC04
  cisatracurium: nimbex | M03AC11
  pancuronium | M03AC01
  rocuronium: esmeron | M03AC09
  suxamethonium: succinylcholine | M03AB01
  vecuronium: norcuron | M03AC03

  # Anticholinesterase
  neostigmine | N07AA01
  pyridostigmine: mestinon | N07AA02

  # Anaesthetic
  dexmedetomidine: precedex | N05CM18
  ketamine: ketalar | N01AX03
  methoxyflurane: penthrox | N02BG09
  propofol: diprivan | N01AX10
  thiopental: thiopentone | N01AF03

  # Local anaesthetic | onlyAlone
  bupivacaine: marcain, marcaine | N01BB01
  levobupivacaine: chirocaine | N01BB10
  lidocaine: lignocaine, xylocaine, versatis | N01BB02
  ropivacaine: naropin | N01BB09

  # Opioid antagonist
  naloxone: narcan, nyxoid | V03AB15 onlyAlone
  naltrexone: revia, vivitrol, +contrave | N07BB04
  nalmefene: selincro | N07BB05

  # Dependence drug
  acamprosate: campral | N07BB03
  disulfiram: antabuse | N07BB01
  nicotine: nicorette, nicabate | N07BA01
  varenicline: champix, chantix | N07BA03`);
