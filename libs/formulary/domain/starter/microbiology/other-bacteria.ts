import type { Genera } from './genera.js';

export const OTHER_BACTERIA: Genera[] = [
  [
    'anaerobe',
    'Anaerobic Gram-negative bacilli',
    `
    Bacteroides bac 57522007 (Bacteroidaceae): caccae bcc 14342006; cellulosilyticus 712917002; coagulans bco 86193002=Ezakiella coagulans; dorei; eggerthii beg 90072006; fragilis bfr bfg 55247009; heparinolyticus php 114141007=Prevotella heparinolytica; nordii btn; ovatus bov 86936008; pyogenes bte 50504006; stercoris bst 163009; thetaiotaomicron bth 34236001; uniformis bun 59604009; vulgatus; zoogleoformans pzg 425729002=Prevotella zoogleoformans
    Parabacteroides pbi 447036003 (Tannerellaceae): distasonis bds 447512008; merdae bmr 447513003
    Prevotella prt 114129000 (Prevotellaceae): bivia bbi 114131009; brevis prb 114132002=Xylanibacter brevis; buccae pbu prebuc 114134001=Segatella buccae; buccalis pbc 114135000=Hoylesella buccalis; corporis pco 114136004; dentalis pde 114137008; denticola bde preden 114138003; disiens bdi 114139006; enoeca pea 114140008=Hoylesella enoeca; intermedia pin 114142000; loescheii plo 114143005=Hoylesella loescheii; melaninogenica bme 114144004; nigrescens png 114145003; oralis pol 114146002=Hoylesella oralis; oris poi 114147006=Segatella oris; oulorum pou 419466004=Segatella oulorum; ruminicola pru 115949003=Xylanibacter ruminicola; tannerae pta 114151008=Alloprevotella tannerae; timonensis; veroralis pvr 114152001
    Porphyromonas por 114154000 (Porphyromonadaceae): asaccharolytica paa 433018004; cangingivalis 114156003; catoniae oca 114159005; crevioricanis 114161001; endodontalis peo 2401005; gingivalis pgi porgin 114163003; gingivicanis pgg 114164009; levii ble 114165005; macacae pmm 114166006; somerae 450442004
    Fusobacterium fsr fu- 33562003 (Fusobacteriaceae): canifelinum fcf 432342000; gonidiaformans fgo 84644009; mortiferum fmo 112330001; naviforme fna 33311002; necrogenes fng 17304009; necrophorum fne 27274008; nucleatum fnu 32763000; periodonticum fpe 69601004; russii fru 85226004; ulcerans ful 113764005; varium fva 1972005
    Alistipes (Rikenellaceae): finegoldii 426378001; onderdonkii 709673000; putredinis bpu 426435007
    Odoribacter odo 418523002 (Odoribacteraceae): splanchnicus bsp 446487001
    Butyricimonas ()
    Bilophila bil 114242008 (Desulfovibrionaceae): wadsworthia bwa 114243003
    Desulfovibrio dem dev 243393004 (Desulfovibrionaceae): desulfuricans dde 243394005; fairfieldensis 443019005; piger dpg 431119000
    Sutterella ()
    Leptotrichia lep let 52505003 (Leptotrichiaceae): buccalis lbu 85744006; hongkongensis
    Sneathia 416469007 (Leptotrichiaceae)
    Dialister dia 114169004 (Veillonellaceae): pneumosintes dpn 114170003
    Selenomonas sel 85986007 (Selenomonadaceae): artemidis sea 6754006; dianae sdn 86435000; flueggei sfl 27333006; infelix six 43571005; lacticifex 113949000; noxia snx 70096005; sputigena sls 23595003
    Tannerella (Tannerellaceae): forsythia bfo 420048009
    Anaerobiospirillum anp 55757006 (Succinivibrionaceae): succiniciproducens asn`,
  ],
  [
    'anaerobe',
    'Anaerobic Gram-negative cocci',
    `
    Veillonella vei 29875005 (Veillonellaceae): atypica 21633009; dispar 29564004; parvula vpa 90435009
    Acidaminococcus acd 28207003 (Acidaminococcaceae): fermentans afe 63005002
    Megasphaera mes 48889004 (Veillonellaceae): elsdenii mel 26044001`,
  ],
  [
    'anaerobe',
    'Anaerobic Gram-positive cocci',
    `
    Peptostreptococcus ppt 243417000 (Peptostreptococcaceae): anaerobius pes 19217002
    Peptoniphilus 430742009 (Peptoniphilaceae): asaccharolyticus ppa 433440001; gorbachii 712908002; harei 433373007; indolicus pid 433374001; ivorii 433375000; lacrimalis pll 433376004
    Finegoldia fig 417248002 (Peptoniphilaceae): magna pmg 417469002
    Parvimonas pvm 430005006 (Peptoniphilaceae): micra pmc 434293007
    Anaerococcus 413518000 (Peptoniphilaceae): degeneri aad; hydrogenalis nrc phy 413519008; lactolyticus plt 413520002; octavius 413521003; prevotii ppp 413522005; tetradius pte 427220003; vaginalis pva 413525007
    Peptococcus pep 20585006 (Peptococcaceae): niger pni 112344007
    Ruminococcus ruc rum 28907009 (Oscillospiraceae)
    Blautia (Lachnospiraceae): hansenii rha 449574005=Streptococcus hansenii; producta rpr 698205008
    Murdochiella ()
    Sarcina sar 58039002 (Clostridiaceae): ventriculi svn=Clostridium ventriculi`,
  ],
  [
    'anaerobe',
    'Anaerobic Gram-positive bacilli',
    `
    Clostridium clo 8191000 (Clostridiaceae): acetobutylicum cab 74072007; argentinense cag; baratii cba 31169007; beijerinckii cbe 9766004; botulinum cbo 13080008; butyricum cbu 19084008; cadaveris ccd 16616000; carnis cca 7889007; chauvoei cch 70557006; clostridioforme ccl 53220001=Enterocloster clostridioformis; cochlearium ccc 76955000; colinum cdc 62138002; combesii ecm 13257008=Eubacterium combesii; fallax cfx 14264000; glycolicum cgc 112279007=Terrisporobacter glycolicus; haemolyticum che 45724004; indolis cid 50884003=Lacrimispora indolis; innocuum cic 19415008; malenominatum cma 12948002; moniliforme emo 46192006=Eubacterium moniliforme; neonatale cna cnb; nexile cnx 16768004; nitritogenes eni=Eubacterium nitritogenes; novyi cno 45891006; paraputrificum cpp 41966004; perfringens 8331005; piliforme cpf 113591005; putrefaciens clf 22321006; putrificum cpu; ramosum cra 42706008=Thomasclavelia ramosa; sardiniense cau 84958008; sartagoforme csa 432532003; scatologenes csc 11043007; septicum cse 33101000; sphenoides csn 65891000=Lacrimispora sphenoides; sporogenes csg clospo 41468005; sporosphaeroides css 89918009=Faecalispora sporosphaeroides; subterminale csu 58838009; symbiosum csy 48321006; tertium ctt 81909005; tetani cte 30917009; tyrobutyricum 14909001
    Clostridioides cls 772036006 (Peptostreptococcaceae): difficile cd- cdf 5933001
    Paeniclostridium (Peptostreptococcaceae): ghoni cgh
    Paraclostridium (Peptostreptococcaceae): bifermentans cbi 8208007=Clostridium bifermentans; sordellii cso=Clostridium sordellii; tenue ete 29575000=Eubacterium tenue
    Hungatella ()
    Cutibacterium* cub 763051006 (Propionibacteriaceae): acnes pro 39473003; avidum pad 47473006=Propionibacterium avidum; granulosum pgr 87755005=Propionibacterium granulosum
    Propionibacterium* prp 34844008 (Propionibacteriaceae): freudenreichii pfr 23871008; jensenii pje=Acidipropionibacterium jensenii; thoenii pth=Acidipropionibacterium thoenii
    Propionimicrobium 429177000 (Propionibacteriaceae): lymphophilum plm 429395008
    Actinomyces abe act 40560008 (Actinomycetaceae): bovis abo 59806008; dentalis 426330001; europaeus; georgiae agg 113415003=Schaalia georgiae; gerencseriae age 113416002; graevenitzii 113417006; israelii ais 46369004; meyeri ame 3174002=Schaalia meyeri; naeslundii ane 8940004; neuii anu=Winkia neuii; odontolyticus aod 12069003=Schaalia odontolytica; oris 447175005; radingae; turicensis atc 113422006=Schaalia turicensis; urogenitalis 409827009; viscosus avs 33529006
    Bifidobacterium bif 5912005 (Bifidobacteriaceae): adolescentis bad 34446001; animalis 37289008; bifidum bbf 27108000; breve bbv 35011006; catenulatum bct 11539003; dentium bdn 36623007; gallicum 51095003; globosum 24608007; indicum bcr 40574001; longum blo 19464000; magnum bmn 57370000; pseudolongum bps 31812005; scardovii 385502004
    Eggerthella egt 414075007 (Eggerthellaceae): lenta ele 414077004
    Eggerthia ege (Coprobacillaceae): catenaformis lca 59836004
    Eubacterium eub 5615005 (Eubacteriaceae): brachy eby 12734008; callanderi 113730006; cylindroides ecy=Faecalitalea cylindroides; lentum; limosum eli 87632000; nodatum eno 48215005; saburreum esb 41543005=Lachnoanaerobaculum saburreum; saphenum esn 113735001; sulci fsu 432171006; yurii eyu 4791002
    Atopobium ato 115136007 (Atopobiaceae): minutum lmi 113630002; parvulum apv 113631003=Lancefieldella parvula=Streptococcus parvulus; rimae arm 113632005=Lancefieldella rimae; vaginae
    Slackia 432913003 (Eggerthellaceae): exigua 434236002; heliotrinireducens 437984006
    Collinsella 417046005 (Coriobacteriaceae): aerofaciens eaf 417399007
    Olsenella (Atopobiaceae): uli lul
    Mobiluncus mob 8984004 (Actinomycetaceae): curtisii mcu 30224004; mulieris mmu 13716002
    Solobacterium sob 415558001 (Erysipelotrichaceae): moorei som 413348001
    Flavonifractor (Oscillospiraceae): plautii 447490001
    Varibaculum var 428476006 (Actinomycetaceae): cambriense 428140000
    Catabacter ()
    Robinsoniella ()`,
  ],
  [
    'mycobacterium',
    'Acid-fast bacilli',
    `
    Mycobacterium myc 243368001 (Mycobacteriaceae): abscessus mab; africanum 51320008; agri mag 29111009; aichiense mak 66940008; algericum 708352002; alvei mae 113839004; arupense 432820006; asiaticum mas 44760001; aubagnense 716339009; aurum mau 48134004; austroafricanum maa 27365009; avium mav 83723009; bohemicum 430996002; bovis 27142009; brumae mbr 113844006; canettii myn; celatum mce 103475000; chelonae mch=Mycobacterium chelonei; chimaera 431504009; chitae mct mycchi 89896008; chubuense mcb 20498000; confluentis mcn 113845007; conspicuum myccon 113846008; cookii 113847004; diernhoferi mde 6199007; duvalii mdu 66838002; europaeum 712913003; fallax mfx 9939008; farcinogenes mfa 61708000; flavescens mfl 5885000; fortuitum mfo 243378003; gadium mgd 74917007; gastri mga 70463000; genavense mge mycgen 103476004; gilvum mgi 24618002; goodii 127522008; gordonae mgo 24871004; haemophilum mha mychae 21996001; hassiacum 113848009; heraklionense 712912008; interjectum mij 113851002; intracellulare min mycint 83841006=Mycobacterium intracellularis; kansasii mka 1507005; komossense mko; kubicae 427768005; lentiflavum mlf 113853004; leprae mle myclep 58242002; lepraemurium mlp 26733000; llatzerense 708341008; malmoense mml 73576007; mantenii 708336000; marinum mma 58869008; mucogenicum mmc 113856007; mungi myg; neoaurum mne 51459000; nonchromogenicum mno 21433000; noviomagense; obuense mou 41304005; orygis myy; palustre 430912004; parafortuitum mpf 909007; parascrofulaceum 428856007; parmense 430913009; peregrinum mpg 113859000; phlei mph 78112006; porcinum mpc 91336002; rhodesiae mrd 72130005; sarraceniae mys; scrofulaceum msc 20141004; senegalense mse 74212009; shimoidei msh 79817008; simiae msi 84180005; smegmatis msm 53114006; sphagni msg 78444002; szulgai msz 65613000; terrae mte 45662006; thermoresistibile mth 20973006; tokaiense mto 72477006; triviale mtr 40333002; tuberculosis mtu maf 113861009; ulcerans mur 40713003; vaccae mva 54925005; virginiense; wolinskyi 127523003; xenopi mxe 58663006=Mycobacterium xenopei`,
  ],
  [
    'other',
    'Atypical bacteria',
    `
    Mycoplasma myp 17792000 (Mycoplasmataceae): agalactiae mgc 16377009=Mycoplasmopsis agalactiae; arginini mya 44604001=Mycoplasmopsis arginini; bovis mbb 36122003=Mycoplasmopsis bovis; buccale mbu 112338008=Metamycoplasma buccale; capricolum mcr 31353007; cavipharyngis 112336007; conjunctivae myj 85281006=Mesomycoplasma conjunctivae; dispar myd 36544002=Mesomycoplasma dispar; faucium mfc 76010005=Metamycoplasma faucium; fermentans mfe 88263009=Mycoplasmopsis fermentans; gallisepticum mgs mgp 66386001=Mycoplasmoides gallisepticum; genitalium mgn 5056007=Mycoplasmoides genitalium; haemocanis mhc 421842000; haemofelis mhf 421465003; hominis mho 1290001=Metamycoplasma hominis; hyopneumoniae myh 81326007=Mesomycoplasma hyopneumoniae; hyorhinis mpi 9303008=Mesomycoplasma hyorhinis; hyosynoviae myv 58054008=Metamycoplasma hyosynoviae; iowae mlw 20499008=Malacoplasma iowae; lipophilum mli 11412008=Mycoplasmopsis lipophila; meleagridis mmg 25563002=Mycoplasmopsis meleagridis; mycoides mmd 9960002; orale moa 46705005=Metamycoplasma orale; ovipneumoniae myu 54025008=Mesomycoplasma ovipneumoniae; penetrans mpt 113884002=Malacoplasma penetrans; pneumoniae mpn 58720004=Mycoplasmoides pneumoniae; primatum mpm 112337003=Mycoplasmopsis primatum; putrefaciens mpu 16184007; salivarium msa 2654003=Metamycoplasma salivarium; spermatophilum msl 113890003; suis mcs mlh 423886003; synoviae msy 63715000=Mycoplasmopsis synoviae
    Ureaplasma ure 29680004 (Mycoplasmoidaceae): cati 114012000; felinum 114013005; parvum 438391000; urealyticum uur 12006007
    Chlamydia! chl 16241000 (Chlamydiaceae): abortus cya 413820006=Chlamydophila abortus; felis cfl 413822003=Chlamydophila felis; pecorum cpm 114231004=Chlamydophila pecorum; pneumoniae cpn 103514009=Chlamydophila pneumoniae; psittaci cpt 14590003=Chlamydophila psittaci; trachomatis cht 63938009
    Coxiella! cox 12220009 (Coxiellaceae): burnetii cbt 22533000
    Rickettsia! ric 62065006 (Rickettsiaceae): akari rak 30769009; conorii rco 32691002; japonica rja 114220007; prowazekii rpw 28499009; rickettsii rri 18054009
    Orientia! ori 114232006 (Rickettsiaceae): tsutsugamushi ots 114233001
    Anaplasma! aas 3351007 (Ehrlichiaceae): centrale amc 20128003; marginale ama 19038003; ovis apo 46208006; phagocytophilum aap apm 420364006
    Ehrlichia! ehr 27334000 (Ehrlichiaceae): canis ehc 87643008; chaffeensis ehf 59250001; ruminantium eru 421964005`,
  ],
  [
    'other',
    'Bacteria',
    `
    Treponema! tre 22373007 (Treponemataceae): bryantii 85586002; caldarium tct=Gracilinema caldarium; denticola tde 4099006; minutum 3636009; pallidum 72904005; paraluiscuniculi tpa ten 42036006; pectinovorum 12829000; phagedenis tph 82402007; saccharophilum 78733009; socranskii tpp 12100004; succinifaciens 85872007; vincentii 47474000
    Borrelia! bol 112277009 (Borreliaceae): afzelii baf 416551001; anserina boa 58382007; burgdorferi bbu 76327009; duttonii bdu 39709002; garinii bga 113497007; hermsii bhr 62748005; parkeri bpk 41704008; recurrentis brc 34726005; spielmanii bos 450599009; turicatae btr 24986006
    Leptospira! les 26764003 (Leptospiraceae): borgpetersenii lbp 113809009; inadai lid 113810004; interrogans lin leb 103472002; kirschneri lki 113811000; noguchii lno 113813002; santarosai lsr 113815009; weilii lwe 113816005`,
  ],
];
