import { otherFamilies } from './family.js';

export const HEART_AND_BLOOD = otherFamilies(`
  # ACE inhibitor
  captopril: capoten | C09AA01
  enalapril: renitec, vasotec, enalaprilat | C09AA02
  fosinopril: monopril | C09AA09
  lisinopril: zestril, prinivil | C09AA03
  perindopril: coversyl, +coveram, +reaptan | C09AA04
  quinapril: accupril | C09AA06
  ramipril: tritace, altace | C09AA05
  trandolapril: gopten | C09AA10
  benazepril: lotensin | C09AA07
  moexipril | C09AA13

  # Angiotensin receptor blocker
  candesartan: atacand | C09CA06
  irbesartan: avapro, karvea, +karvezide | C09CA04
  losartan: cozaar | C09CA01
  olmesartan: olmetec, benicar | C09CA08
  telmisartan: micardis, +twynsta | C09CA07
  valsartan: diovan, +exforge | C09CA03
  sacubitril-valsartan = sacubitril + valsartan: entresto | C09DX04

  # Beta blocker
  atenolol: tenormin, noten | C07AB03
  bisoprolol: bicor, cardicor | C07AB07
  carvedilol: dilatrend, coreg | C07AG02
  esmolol: brevibloc | C07AB09
  labetalol: trandate, presolol | C07AG01
  metoprolol: betaloc, minax, lopressor, toprol | C07AB02
  nadolol: corgard | C07AA12
  nebivolol: nebilet, bystolic | C07AB12
  propranolol: inderal, deralin | C07AA05

  # Calcium channel blocker
  amlodipine: norvasc, istin, +coveram, +reaptan, +twynsta, +exforge, +caduet | C08CA01
  clevidipine: cleviprex | C08CA16
  diltiazem: cardizem, vasocardol, tildiem | C08DB01
  felodipine: plendil | C08CA02
  lercanidipine: zanidip | C08CA13
  nicardipine: cardene | C08CA04
  nifedipine: adalat, procardia | C08CA05
  nimodipine: nimotop | C08CA06
  verapamil: isoptin, cordilox, calan | C08DA01

  # Antiarrhythmic
  adenosine: adenocor | C01EB10
  amiodarone: cordarone, aratac, pacerone | C01BD01
  disopyramide: rythmodan, norpace | C01BA03
  dofetilide: tikosyn | C01BD04
  dronedarone: multaq | C01BD07
  flecainide: tambocor | C01BC04
  mexiletine | C01BB02
  procainamide | C01BA02
  propafenone: rythmol | C01BC03
  quinidine | C01BA01
  sotalol: sotacor, cardol, betapace | C07AA07

  # Cardiac glycoside
  digoxin: lanoxin, sigmaxin | C01AA05

  # Nitrate
  glyceryl trinitrate: gtn, nitroglycerin, anginine, nitrolingual, transiderm-nitro, minitran | C01DA02
  isosorbide dinitrate: isordil | C01DA08
  isosorbide mononitrate: imdur, monodur, duride, ismn | C01DA14

  # Antianginal
  ivabradine: coralan, corlanor, procoralan | C01EB17
  nicorandil: ikorel | C01DX16
  perhexiline: pexsig | C08EX02
  ranolazine: ranexa | C01EB18

  # Other antihypertensive
  aliskiren: rasilez | C09XA02
  clonidine: catapres | C02AC01
  hydralazine: apresoline, alphapress | C02DB02
  methyldopa: aldomet | C02AB01
  minoxidil: loniten | C02DC01
  moxonidine: physiotens | C02AC05
  sodium nitroprusside: nitroprusside | C02DD01

  # Alpha blocker
  alfuzosin: xatral | G04CA01
  doxazosin: cardura | C02CA04
  prazosin: minipress | C02CA01
  silodosin: urorec | G04CA04
  tamsulosin: flomax, flomaxtra, +duodart | G04CA02

  # Loop diuretic
  bumetanide: burinex, bumex | C03CA02
  furosemide: frusemide, lasix, urex, uremide, +co-amilofruse | C03CA01
  torasemide: torsemide | C03CA04

  # Thiazide diuretic
  bendroflumethiazide: bendrofluazide | C03AA01
  chlortalidone: chlorthalidone, hygroton | C03BA04
  hydrochlorothiazide: hctz, dithiazide, +karvezide, +moduretic | C03AA03
  indapamide: natrilix | C03BA11
  metolazone: zaroxolyn | C03BA08

  # Potassium-sparing diuretic
  amiloride: +moduretic, +co-amilofruse | C03DB01
  eplerenone: inspra | C03DA04
  finerenone: kerendia | C03DA05
  spironolactone: aldactone, spiractin | C03DA01
  triamterene | C03DB02

  # Other diuretic
  acetazolamide: diamox | S01EC01
  mannitol: osmitrol | B05BC01
  tolvaptan: samsca, jinarc | C03XA01

  # Vasopressor
  adrenaline: epinephrine, epipen | C01CA24 onlyAlone
  dopamine | C01CA04
  ephedrine | C01CA26
  metaraminol: aramine | C01CA09
  noradrenaline: norepinephrine, levophed, norad | C01CA03
  phenylephrine: neo-synephrine | C01CA06
  vasopressin: argipressin, pitressin | H01BA01

  # Inotrope
  dobutamine: dobutrex | C01CA07
  isoprenaline: isoproterenol, isuprel | C01CA02
  levosimendan: simdax | C01CX08
  milrinone: primacor | C01CE02

  # Other vasoconstrictor
  midodrine | C01CA17
  terlipressin: glypressin | H01BA04

  # Pulmonary vasodilator
  ambrisentan: volibris | C02KX02
  bosentan: tracleer | C02KX01
  epoprostenol: flolan, veletri | B01AC09
  macitentan: opsumit | C02KX04
  riociguat: adempas | C02KX05

  # PDE5 inhibitor
  sildenafil: viagra, revatio | G04BE03
  tadalafil: cialis, adcirca | G04BE08
  vardenafil: levitra | G04BE09

  # Statin | allergy=statin
  atorvastatin: lipitor, +caduet, +atozet | C10AA05
  fluvastatin: lescol | C10AA04
  lovastatin: mevacor | C10AA02
  pitavastatin: livalo | C10AA08
  pravastatin: pravachol | C10AA03
  rosuvastatin: crestor, +rosuzet | C10AA07
  simvastatin: zocor, lipex, +vytorin, +inegy | C10AA01

  # Fibrate
  bezafibrate: bezalip | C10AB02
  fenofibrate: lipidil, tricor | C10AB05
  gemfibrozil: lopid | C10AB04

  # Other lipid drug
  colestyramine: cholestyramine, questran | C10AC01
  evolocumab: repatha | C10AX13
  ezetimibe: ezetrol, zetia, +vytorin, +inegy, +atozet, +rosuzet | C10AX09

  # Anticoagulant antidote
  andexanet alfa: andexanet, andexxa, ondexxya | V03AB38
  idarucizumab: praxbind | V03AB37
  phytomenadione: vitamin k, vit k, phytonadione, konakion | B02BA01
  protamine | V03AB14
  prothrombin complex: prothrombinex, beriplex, octaplex, kcentra | B02BD01

  # Antifibrinolytic
  tranexamic acid: tranexamic, cyklokapron | B02AA02

  # Iron
  ferrous sulfate: ferrous sulphate, iron sulfate, iron sulphate, ferro-gradumet, ferrograd, ferro-grad, ferro-liquid, fefol, iron, ferrous | B03AA07
  ferrous fumarate: ferro-tab, ferro-f-tab, galfer | B03AA02
  ferrous gluconate | B03AA03
  iron polymaltose: maltofer, ferrosig | B03AB05
  ferric carboxymaltose: iron carboxymaltose, ferinject, injectafer | B03AC
  ferric derisomaltose: iron isomaltoside, monofer | B03AC
  iron sucrose: venofer | B03AC

  # Blood growth factor
  darbepoetin: aranesp | B03XA02
  epoetin: erythropoietin, eprex, neorecormon, epogen | B03XA01
  filgrastim: neupogen, nivestim, zarzio, g-csf | L03AA02
  pegfilgrastim: neulasta | L03AA13`);
