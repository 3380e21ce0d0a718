import type { Genera } from './genera.js';

export const GRAM_NEGATIVES: Genera[] = [
  [
    'gramNegative',
    'Enterobacterales',
    `
    Escherichia esc 64735005 (Enterobacteriaceae): blattae ebl=Shimwellia blattae; coli eco aee 112283007; fergusonii efe 72461005; hermannii ehe 85786000
    Shigella! shi snd 77352002 (Enterobacteriaceae): boydii b01 b02 55462008; dysenteriae d01 d02 43612004; flexneri f01 f02 85729005; sonnei s01 shd 4298009
    Salmonella sal sno 1056000 (Enterobacteriaceae): bongori sbg 398393000; diarizonae; enterica sch sen 110378009=Salmonella enteritidis; houtenae; panama; subterranea sbt
    Klebsiella kl- kle 75032006 (Enterobacteriaceae): aerogenes eae 62592009=Enterobacter aerogenes; granulomatis cgr cmb 417443008; michiganensis; oxytoca kox 40886007; pneumoniae kpn 56415008; quasipneumoniae kqp 781054004; variicola kvi 431976004
    Raoultella rao 417468005 (Enterobacteriaceae): ornithinolytica kor 416832000=Klebsiella ornithinolytica; planticola kpl 416264004=Klebsiella planticola; terrigena kte 416096003=Klebsiella terrigena
    Enterobacter en- 58683007 (Enterobacteriaceae): asburiae eas 33115003; bugandensis ebg; cancerogenus ecg 114451003; cloacae ecl entclo 14385002; hormaechei ehm enx 114454006; kobei enk 114456008; ludwigii enl 432763001; pulveris=Franconibacter pulveris; roggenkampii enn
    Citrobacter ci- cit 75972000 (Enterobacteriaceae): amalonaticus cml 55744003; braakii cbk 114262000; farmeri cfa 114263005; freundii cfr 6265002; gillenii c10 416990006; koseri cdi cdl 114264004; murliniae c11 417581000; rodentium ci9 114444007; sedlakii csk 114265003; werkmanii cwe 114442006; youngae cyo 114443001
    Serratia se- ser 42025004 (Yersiniaceae): entomophila sem 76656001; ficaria sfi 802004; fonticola sfo 112329006; grimesii sgr 115005002; liquefaciens slq 23787004; marcescens sma 33522002; odorifera sod so1 10413007; plymuthica spl 28955009; proteamaculans spc 116135003; quinivorans sqv 438199009=Serratia quinivora; rubidaea sru 55825002
    Proteus pr- 50517009 (Morganellaceae): hauseri phs 417592004; mirabilis pmi 73457008; myxofaciens pmy 86145008=Cosenzaea myxofaciens; penneri ppe 45298005; vulgaris pvu 45834001
    Providencia prv 112284001 (Morganellaceae): alcalifaciens pal 46349009; heimbachae phe 47300009; rettgeri pre 14196002=Proteus rettgeri; rustigianii prg 19196004; stuartii pst psu 1445008
    Morganella mog mor 50713005 (Morganellaceae): morganii mmo 243301005=Proteus morganii
    Hafnia haf 20523001 (Hafniaceae): alvei hal 76694001; paralvei hfv 717644004
    Yersinia yer 4668009 (Yersiniaceae): aldovae yal 91246002; bercovieri ybe 103434007; enterocolitica yen 65255000; frederiksenii yfr 85159008; intermedia yin 10334001; kristensenii ykr 91042006; mollaretii ymo 103435008; pestis yep 54365000; pseudotuberculosis ply 90530002; rohdei yro 87145000; ruckeri yru 64125009
    Pantoea pan 115013001 (Erwiniaceae): agglomerans eag 115015008=Enterobacter agglomerans; ananatis 115014007; dispersa 115017000; septica; stewartii 131300002
    Cronobacter 444664004 (Enterobacteriaceae): dublinensis 445559002; malonaticus 445560007; sakazakii esa 445562004=Enterobacter sakazakii; turicensis 445639005
    Edwardsiella edw 14566004 (Hafniaceae): anguillarum eda; hoshinae eho 4280005; ictaluri eic 68227003; piscicida edc; tarda eta 74672006
    Plesiomonas ple 42929008 (Enterobacteriaceae): shigelloides psh 38643006
    Kluyvera klu 61161003 (Enterobacteriaceae): ascorbata kas 58493008; cryocrescens kcr 32547006; intermedia ein eat 431977008=Enterobacter intermedium=Enterobacter intermedius
    Leclercia lec 43590002 (Enterobacteriaceae): adecarboxylata lad 57459006=Escherichia adecarboxylata
    Lelliottia lel 717652001 (Enterobacteriaceae): amnigena ea1 ea2 lelamn 84221003=Enterobacter amnigenus; amnigenus eam; nimipressuralis enp 29511003=Enterobacter nimipressuralis
    Pluralibacter (Enterobacteriaceae): gergoviae egg 716346000=Enterobacter gergoviae
    Cedecea ce3 ce5 69937007 (Enterobacteriaceae): davisae cda 30854004; lapagei cle 2345009; neteri cnt 83767006
    Ewingella ewi 3878001 (Yersiniaceae): americana ear 19027003
    Rahnella rah 48569008 (Yersiniaceae): aquatilis raq 10021006
    Buttiauxella bua 3451006 (Enterobacteriaceae): agrestis 10969007; ferragutiae c63 417520001; gaviniae c64 416852004; noackiae c59 114261007
    Kosakonia ()
    Pseudescherichia pss 840691002 (Enterobacteriaceae): vulneris evu 53013003=Escherichia vulneris
    Atlantibacter ()
    Yokenella yok 14943005 (Enterobacteriaceae): regensburgei yre kos 89477001
    Tatumella tat 12162005 (Erwiniaceae): ptyseos tpt 1546007
    Moellerella moe 71655003 (Morganellaceae): wisconsensis mwi 37107002
    Leminorella lem 31556000 (Budviciaceae): grimontii lgr 74357002; richardii lri 45354007
    Erwinia erw 38865008 (Erwiniaceae): amylovora eal 50097002; carnegieana ece=Pectobacterium carnegieanum; mallotivora 79946002; persicina 431272005; psidii 302568005; rhapontici
    Phytobacter 782322000 (Enterobacteriaceae)`,
  ],
  [
    'gramNegative',
    'Non-fermenting Gram-negative bacilli',
    `
    Pseudomonas flm ps- 37487008 (Pseudomonadaceae): aeruginosa pae 52499004; alcaligenes pag 46247008; anguilliseptica pse 20835008; chlororaphis pch 63949003; citronellolis pcl 31277003; fluorescens pfl 39289003; gessardii psr 415199000; indigofera psi 113695005=Vogesella indigofera; luteola clt 33919008=Chryseomonas luteola; mendocina pme 59419001; monteilii 113930004; mosselii 437937006; nitroreducens pnr 19428001; oleovorans ppl 53053000; oryzihabitans for 113931000=Flavimonas oryzihabitans; otitidis pod 450413007; pertucinogena ppg 17191002=Halopseudomonas pertucinogena; plecoglossicida pso 428109007; profundi pg1; putida ppu 68608003; rhodina=Methylorubrum rhodinum; segetis; stutzeri psz 58024003; veronii 113940001; viridiflava pvd 35624005
    Acinetobacter ac- aci 7757008 (Moraxellaceae): baumannii aba 91288006; baylyi aby 423974000; beijerinckii 771547006; bereziniae acz 700398000; calcoaceticus aca 82550008; guillouiae acg 700397005; gyllenbergii 450384008; haemolyticus aha 77045006; johnsonii ajo 252000; junii aju 13879009; lactucae adi anl 787183008; lwoffii alw 83088009; nosocomialis ano 708859003; parvus apa 423516002; pittii apt 698244000; radioresistens aro 113381003; schindleri asd 423732001; seifertii ase 787184002; ursingii aug 424791004; venetianus aan
    Stenotrophomonas ste 115656007 (Lysobacteraceae): maltophilia pma psemal 113697002=Pseudomonas maltophilia; rhizophila
    Burkholderia buk 414324002 (Burkholderiaceae): ambifaria bam 416467009; anthina bah 417565005; cenocepacia bnc 416941006; cepacia pce 113669008=Pseudomonas cepacia; dolosa bdo 431173006; gladioli bgl 113671008=Pseudomonas gladioli; lata 442143003; mallei bma 113674000=Pseudomonas mallei; metallica 700392004; multivorans bmu 113675004; pseudomallei ppm 116399000=Pseudomonas pseudomallei; pyrrocinia bpy 113677007; stabilis btb 416616001; ubonensis bub 431686001; vietnamiensis bvt 113680008
    Achromobacter ach 91620006 (Alcaligenaceae): denitrificans ade 413414001; piechaudii api 413420000; xylosoxidans axy 413424009
    Alcaligenes alc 68571003 (Alcaligenaceae): faecalis afa 25223004
    Elizabethkingia elz 426244005 (Weeksellaceae): anophelis ela 699365001; meningoseptica fme c2c 425774009=Flavobacterium meningosepticum; miricola 444815005
    Chryseobacterium chb 115125000 (Weeksellaceae): anthropi 766909006; aquaticum; arthrosphaerae crt 450381000; balustinum 113547005; bovis 738464005; caeni; chaponense 723352006; culicis; daecheongense 433079002; defluvii 432297007; elymi; flavum; formosense 432599009; gambrini 449412004; ginsenosidimutans; gleum fgl 113548000; hagamense; haifense 709676008; hispanicum; hominis 442149004; humi; hungaricum; indologenes fin chrind 113549008; indoltheticum 113550008; jejuense 700388006; jeonii 445219004; joostei 432468006; koreense 445181003; lathyri; luteum; marinum; molle; oncorhynchi 723353001; oranimense; pallidum 788045008; piperi; piscium 723355008; rhizosphaerae; scophthalmum 432598001; shigense; soldanellicola; taeanense; taichungense 816045009; ureilyticum; vietnamense; vrystaatense; wanjuense; xinjiangense; yonginense
    Empedobacter emp wat 115126004 (Weeksellaceae): brevis ebr 113629007; falsenii
    Myroides myr 115127008 (Flavobacteriaceae): odoratimimus 113557006; odoratus fod myrodo 113558001
    Sphingomonas sph 115130001 (Sphingomonadaceae): adhaesiva 243348007; parapaucimobilis 243349004; paucimobilis spa 243350004=Pseudomonas paucimobilis
    Sphingobacterium spb 43780008 (Sphingobacteriaceae): mizutaii fmz 113749005; multivorum sml 51595006; spiritivorum ssv c2e 61675006; thalpophilum fth 113954009; yabuuchiae 243347002
    Ralstonia ral 415234001 (Burkholderiaceae): mannitolilytica 415236004; pickettii ppi 114053008=Pseudomonas pickettii; syzygii 415237008=Pseudomonas syzygii
    Cupriavidus cuv wau 416121002 (Burkholderiaceae): pauculus c4c 429465001; respiraculi reu=Ralstonia respiraculi
    Pandoraea pnd 414998001 (Burkholderiaceae): norimbergensis 415000009; pnomenusa 415001008
    Delftia def 416493002 (Comamonadaceae): acidovorans cac 20432002=Pseudomonas acidovorans
    Comamonas com 413887006 (Comamonadaceae): aquatica 413888001; terrigena ctg 81829007; testosteroni cts 43721005=Pseudomonas testosteroni
    Acidovorax acx 115153000 (Comamonadaceae): delafieldii adf 113685003=Pseudomonas delafieldii; facilis afc 113686002=Pseudomonas facilis; temperans atm 113687006
    Brevundimonas brv 115154006 (Caulobacteraceae): diminuta pdi 113689009=Pseudomonas diminuta; vesicularis pve 113690000=Pseudomonas vesicularis
    Ochrobactrum och 116423005 (Brucellaceae): anthropi oan 116490002=Brucella anthropi; intermedium
    Rhizobium rzo 415303003 (Rhizobiaceae): rhizogenes 438072009
    Agrobacterium agr 33436009 (Rhizobiaceae): radiobacter atu 438107000=Rhizobium radiobacter; rubi; tumefaciens
    Roseomonas rom ros 115159001 (Acetobacteraceae): cervicalis rce 113711006; gilardii rgi 113710007; mucosa 415351006
    Methylobacterium meb 38395008 (Methylobacteriaceae): extorquens mex 74005008=Methylorubrum extorquens; fujisawaense 103485004; mesophilicum mme 103486003=Pseudomonas mesophilica
    Shewanella she 115158009 (Shewanellaceae): algae swl 113702006; benthica sbe 113704007; hanedai shn 113708005; putrefaciens spf 113700003
    Oligella oli 112343001 (Alcaligenaceae): ureolytica oul oliure 11309009; urethralis our 90341001
    Psychrobacter psy 34412002 (Moraxellaceae): immobilis pim 70465007; phenylpyruvicus mpp 113941002
    Weeksella wee 28853003 (Weeksellaceae): virosa wvi 83326004
    Bergeyella ber 115659000 (Weeksellaceae): zoohelcum wzo 113718000
    Flavobacterium fla 18986002 (Flavobacteriaceae): branchiophilum flb 113743006; columnare flc 113744000; psychrophilum flp 113751009
    Inquilinus inq 428734002 (Azospirillaceae): limosus 427977006
    Herbaspirillum hrb 116406001 (Oxalobacteraceae)
    Paracoccus par pcu 415013003 (Paracoccaceae): sanguinis 736608005; yeei eo2 415033004
    Kerstersia ()
    Wohlfahrtiimonas ()
    Massilia ()`,
  ],
  [
    'gramNegative',
    'Gram-negative bacilli',
    `
    Aeromonas aem aer 88529008 (Aeromonadaceae): caviae acv apn 115036005; dhakensis adh; enteropelogenes atr; eucrenophila aeu; hydrophila aeh 85823000; ichthiosmia 115033002; jandaei aja; media amd 65192005; salmonicida asa 30334005; schubertii ash 115039003; sobria aso 43731003; veronii ave asb 9281006
    Vibrio vi- vib 34872001 (Vibrionaceae): aestuarianus vie 10111000; alginolyticus val 45749000; anguillarum lan via 427593005=Listonella anguillarum; cholerae vel vhi 75953000; cincinnatiensis vci 36764009; fluvialis vfl 43199008; furnissii vfu 6387008; harveyi vca 84003007; metschnikovii vme 28382009; mimicus vmi 11776003; navarrensis 115061008; parahaemolyticus vip 11736008; pelagius lpe=Listonella pelagia; vulnificus vvu 55905000
    Photobacterium phb 115046007 (Vibrionaceae): damselae pdm 387798006
    Chromobacterium chm chr 20064000 (Chromobacteriaceae): violaceum cvi 11042002
    Campylobacter cam 35408001 (Campylobacteraceae): coli cco 40614002; concisus ccn 9892000; curvus ccu 116037008; fetus cfe 84210007; gracilis bgr 113528007; hyointestinalis chy 9041007; jejuni caj cj1 66543000; lari clr 116386003; mucosalis cmu 87402003; rectus 113525005; showae csh 113526006; sputorum csp 91524009; upsaliensis cup 103427005; ureolyticus bur 450602004
    Arcobacter arc 114206000 (Arcobacteraceae): butzleri abu 114207009=Campylobacter butzleri; cryaerophilus acy 114208004=Campylobacter cryaerophila=Campylobacter cryaerophilus; nitrofigilis ant 408629003=Campylobacter nitrofigilis; skirrowii ask 114210002
    Helicobacter hel hne 19454009 (Helicobacteraceae): canis 113539005; cinaedi hci 29258005=Campylobacter cinaedi; felis hfe 68625001; fennelliae hfn 58177005=Campylobacter fennelliae; mustelae hmu 10402009=Campylobacter mustelae; pullorum hpu 113543009; pylori hpy 80774000=Campylobacter pyloridis=Campylobacter pylori; salomonis 113545002
    Capnocytophaga cap 22294008 (Flavobacteriaceae): canimorsus ccm 113529004; cynodegmi ccy 113530009; gingivalis cgi 66463009; granulosa cgn 113531008; haemolytica chc 113532001; ochracea boc 4256006; sputigena cas 89892005
    Legionella! leg 7527002 (Legionellaceae): anisa laa lgp 18214000; birminghamensis lbi 22592008; bozemanae lbo 450611004=Fluoribacter bozemanae; brunensis lbn 103448007; cherrii lch 52462004; cincinnatiensis lcn 58923007; dumoffii ldu 113720002=Fluoribacter dumoffii; erythra ler 28109006; feeleii 17083009; geestiana lge 103450004; gormanii lgo 113721003=Fluoribacter gormanii; hackeliae lha 58939000; israelensis lir 3128001; jamestowniensis lja 89709001; jordanis ljr 39739007; lansingensis llg 103452007; londiniensis lln 103453002; longbeachae llo leglon 89605004; maceachernii lma 116379006=Tatlockia maceachernii; micdadei lmc 116380009=Tatlockia micdadei; moravica lmr 103454008; nautarum lna 103455009; oakridgensis lok 638008; parisiensis lpa 38322001; pneumophila lau lcc 80897008; quateirensis lqu 113807006; quinlivanii lqi 103459003; rubrilucens lru 17298000; sainthelensi lsh; santicrucis lsc 72814000; shakespearei lsk 103460008; spiritensis lsp 64930007; steigerwaltii lst 14121003; tucsonensis ltu 103461007; wadsworthii lwa 8147000; worsleiensis lwo 103462000
    Streptobacillus stb 29295005 (Leptotrichiaceae): moniliformis smf 16372003
    Cardiobacterium car 22292007 (Cardiobacteriaceae): hominis cho 7333005
    Dysgonomonas (Dysgonomonadaceae): capnocytophagoides cd3 409811002
    Bartonella! bar 62496009 (Bartonellaceae): bacilliformis bba 243352007; elizabethae bez 103513003; henselae bhe 103510000; quintana bqu 103511001; vinsonii bvi 103512008`,
  ],
  [
    'gramNegative',
    'Gram-negative coccobacilli',
    `
    Haemophilus ha- hae 71268004 (Pasteurellaceae): aegyptius hag 27784005; avium pav 429411001=Avibacterium avium; ducreyi hdu 64889004; equigenitalis heq 40882009=Taylorella equigenitalis; felis 432176001; haemoglobinophilus hha 72339004=Canicola haemoglobinophilus; haemolyticus hhe haehae 54950008; influenzae hin hib 44470000; massiliensis; paracuniculus hpc 58408008; paragallinarum apg hpg haepar 428587000=Avibacterium paragallinarum; parahaemolyticus hph 89800007; parainfluenzae hpi 51593004; paraphrohaemolyticus hpl 83899007; parasuis hpr 65279003=Glaesserella parasuis
    Aggregatibacter agt 441718002 (Pasteurellaceae): actinomycetemcomitans hac 442680008=Haemophilus actinomycetemcomitans; aphrophilus hap 442683005=Haemophilus aphrophilus; segnis hse 442651004=Haemophilus segnis
    Eikenella eik 4346009 (Neisseriaceae): corrodens ecr 52591004
    Kingella kin 32017003 (Neisseriaceae): denitrificans kde 78676004; kingae kki 90422000; oralis kol 129080004
    Pasteurella pas 87579009 (Pasteurellaceae): aerogenes pog 87075007; bettyae pbe 113902004; caballi 113903009; canis pcn 7784009; dagmatis pda 80948000; langaaensis pln 430921003; mairii pmr 113905002; multocida pam 10879005; stomatis psm 46827009; testudinis pts 3388005
    Actinobacillus acb 85851009 (Pasteurellaceae): capsulatus 6695002; equuli aeq 27165004; hominis 43638004; lignieresii ali 78043002; pleuropneumoniae apl 116382001=Haemophilus pleuropneumoniae; seminis ats 84269000; suis asu 112272003; ureae aur 1839009
    Mannheimia mah 128381001 (Pasteurellaceae): granulomatis 128384009; haemolytica pha 128385005; varigena mnv 128387002
    Bordetella bd- bor 46466005 (Alcaligenaceae): avium bav 43354005; bronchiseptica bbr 10620008; hinzii bhz 113495004; holmesii bhm 116035000; parapertussis bpa borpar 26183002; pertussis bpe 5247005; trematum 113496003
    Brucella! br- bru 26250004 (Brucellaceae): abortus; intermedia; melitensis bab bcn 72829003; suis
    Francisella! fra frc 50255000 (Francisellaceae): noatunensis frn; philomiragia fph 113756004=Yersinia philomiragia; tularensis ftu 51526001`,
  ],
  [
    'gramNegative',
    'Gram-negative cocci',
    `
    Neisseria ne- nei 59083001 (Neisseriaceae): canis nca 54978009; cinerea nci 69312007; denitrificans nde 63863005=Bergeriella denitrificans; elongata nel npe 12638001; flava 125040002; flavescens nfl neifla 75566007; gonorrhoeae ngo nko 68704007; lactamica nla 54915000=Neisseria lactamicus; meningitidis nme nma 17872004; mucosa nmu 81795000; polysaccharea npo 66768001; sicca nsi 49074002; subflava nsu nfv 77700001; weaveri nwe 113894007; zalophi; zoodegmatis 449121005
    Moraxella mo- mut 36361003 (Moraxellaceae): atlantae mat 47491001; bovis mbv 19425003; canis mxc 113833003; caprae 113834009; catarrhalis bca mpo 24226003; cuniculi 46450008=Neisseria cuniculi; lacunata mla 84066001; lincolnii 113836006; nonliquefaciens mnl 46455003; osloensis mos 72401008; ovis moo 112332009=Neisseria ovis`,
  ],
];
