import type { Genera } from './genera.js';

export const GRAM_POSITIVES: Genera[] = [
  [
    'gramPositive',
    'Gram-positive cocci in clusters',
    `
    Staphylococcus sta 65119002 (Staphylococcaceae): argenteus srg 782316009; arlettae sae 72465001; aureus sau staaur 3092008; auricularis sai 45654003; borealis sbs; capitis sca stacap 40347003; caprae scp 76969000; carnosus scu 9784002; chromogenes scg 56629004; coagulans; cohnii stc 66872005; condimenti 439185000; delphini sde 113964000; epidermidis sep 60875001; equorum seq 28217008; felis sfe 113965004; gallinarum sgl 8056006; haemolyticus shl 83452006; hominis sho 44827007; hyicus shy 19683001; intermedius sit 34605002; kloosii skl 53227003; lentus sle 40253001; lugdunensis slu 103494005; muscae sms 113969005; pasteuri stt 103495006; pettenkoferi 428731005; piscifermentans sps 113970006; pseudintermedius psd 427316000; saccharolyticus pps 41103009; saprophyticus sap 19743000; schleiferi ssf stasch 131360000; schweitzeri; sciuri ssr 70806002; simulans ssi 52122005; succinus 438729008; vitulinus spv 440569005=Staphylococcus vitulus; warneri swa 63550006; xylosus sxy 32737005
    Micrococcus* mic 52864008 (Micrococcaceae): luteus mlu 48299003; terreus
    Kocuria* koc 414328004 (Micrococcaceae): carniphila 432744002; palustris 432323004; rhizophila 432451007; rosea kro 113773002; varians kva 113774008
    Kytococcus* kyt 115141004 (Kytococcaceae): schroeteri 428721003; sedentarius 113775009
    Dermacoccus* dcc 115142006 (Dermacoccaceae): nishinomiyaensis dni 113776005
    Macrococcus* mcc 414633005 (Staphylococcaceae): caseolyticus scl 416613009=Staphylococcus caseolyticus
    Aerococcus aec 9008009 (Aerococcaceae): christensenii; sanguinicola aes 427222006; urinae aun 243230001; viridans avi avh 78803006
    Rothia~ rot sto 90163001 (Micrococcaceae): aeria 417029007; dentocariosa rde 35379007; koreensis; kristinae kkr 113772007=Kocuria kristinae; mucilaginosa smg 416544005
    Pediococcus~ ped 243236007 (Lactobacillaceae): acidilactici pai 243237003; damnosus pdn 243238008; parvulus ppv 243241004; pentosaceus ppo 243242006
    Alloiococcus alo 396453006 (Carnobacteriaceae): otitis aoi 396454000
    Helcococcus hec 127526006 (Peptoniphilaceae): kunzii hku 127527002`,
  ],
  [
    'gramPositive',
    'Gram-positive cocci in chains',
    `
    Streptococcus snv str 58800005 (Streptococcaceae): acidominimus sad 51182006; agalactiae sgc 43492007; alactolyticus sly 34228005; anginosus san 44304009; bovis; canis tcn 88231003; constellatus sct 76199005; criceti scc 34838009=Streptococcus cricetus; cristatus src 113980005=Streptococcus crista; downei sdo 12704003; dysgalactiae sdy 40812000; equi squ strequ 12447002; equinus sbo sqn 72646003; ferus sfr 10049004; gallolyticus sgy strgal 113985000; gordonii sgo 113986004; hyointestinalis shf 113987008; infantarius sia sir 415603007; infantis sei 415604001; iniae std 79050007; intermedius sin 62170002; lutetiensis lut 415605000; macacae smc 59717000; massiliensis 444654008; mitis smt 57997003; mutans smu 214001; oralis sol 19870004; ovis 438035003; parasanguinis sgu strpar 113990002=Streptococcus parasanguis; pasteurianus; phocae srh 113992005; pluranimalium 438187002; pneumoniae spn 9861002; porcinus sti 59512008; pseudopneumoniae pdo 420470004; pyogenes spy 80166006; ratti srt 10667007; salivarius ssa 39888004; sanguinis ss2 ss3 113993000=Streptococcus sanguis; sobrinus sso 43777007; suis sui 7912006; thermophilus; thoraltensis sth 113997004; uberis sub 13250005; vestibularis sve 113998009
    Enterococcus ent 2785000 (Enterococcaceae): aquimarinus enq; asini ean 425342004; avium eav 87875008; casseliflavus eca 30949009; cecorum ecc 113722005=Streptococcus cecorum; columbae ecb 113723000; dispar eds 113724006; durans edu 46464008=Streptococcus durans; faecalis efa 78065002=Streptococcus faecalis; faecium efm 90272000=Streptococcus faecium; gallinarum ega 53233007=Streptococcus gallinarum; gilvus egv 416934000; hirae enh 73852008; lactis 708452001; malodoratus ema 10262005; mundtii emn 38004008; pallens epa 417099004; pseudoavium eps 103436009; raffinosus era 103437000; saccharolyticus esh 103438005=Streptococcus saccharolyticus; solitarius eso 431990001=Tetragenococcus solitarius; sulfureus esu 113726008; thailandicus enu 449322006; villorum evi 424710004
    Abiotrophia abi 115161005 (Aerococcaceae): defectiva sdf 113714003=Streptococcus defectivus
    Granulicatella gct 409814005 (Carnobacteriaceae): adiacens saj 113713009; elegans 115944008
    Gemella gem 11590002 (Gemellaceae): bergeri 131310006; haemolysans gha 37511002; morbillorum gmo 113765006=Streptococcus morbillorum; sanguinis 125038007
    Lactococcus lat 9879003 (Streptococcaceae): garvieae ese lga 27716002=Streptococcus garvieae; lactis lla 62079003=Streptococcus lactis; raffinolactis 113805003=Streptococcus raffinolactis
    Leuconostoc leu 43639007 (Lactobacillaceae): citreum lci 113821008; lactis llc 70285009; mesenteroides lms 71403009; pseudomesenteroides lps 243235006
    Globicatella glo 414344008 (Aerococcaceae): sanguinis gsa 414345009
    Facklamia fac 414180001 (Aerococcaceae): hominis 414181002
    Vagococcus vag vgc 116416009 (Enterococcaceae): fluvialis 116418005
    Weissella wei 118293006 (Lactobacillaceae): confusa wco 113639001
    Dolosigranulum dol 363764005 (Carnobacteriaceae): pigrum dpi 363765006`,
  ],
  [
    'gramPositive',
    'Gram-positive bacilli',
    `
    Listeria! lis 23566007 (Listeriaceae): grayi lgy 67816007; innocua lio 48331004; ivanovii liv 55032007; monocytogenes lmo 36094007; murrayi; seeligeri lse 43091008; welshimeri lwl 80757000
    Erysipelothrix ery 88266001 (Erysipelotrichaceae): rhusiopathiae erh 48666005
    Bacillus* bai bcl 44762009 (Bacillaceae): amyloliquefaciens 82289003; anthracis ban 21927003; cereus bce 84408007; circulans bci 71812004=Niallia circulans; coagulans bcg 81346002=Heyndrickxia coagulans; firmus bfi 13430008=Cytobacillus firmus; licheniformis bli 74867004; megaterium bmg 79109002=Priestia megaterium; mycoides bmy 33900003; pumilus bpm 16580009; simplex; subtilis bsl 83512007; thuringiensis btu 64840009
    Brevibacillus* 114114002 (Paenibacillaceae): brevis bbe 114117009; laterosporus blt 114121002
    Paenibacillus* pab 114086007 (Paenibacillaceae): alvei bal 114088008; chitinolyticus 430024009; durus 114091008; glucanolyticus 430611008; illinoisensis 114096003; larvae pbl 114098002; lautus 114100002; macerans bmc 114101003; macquariensis 114102005; pabuli 114103000; polymyxa bpo 114105007; provencensis 438962008
    Lysinibacillus* lys 444611003 (Caryophanaceae): fusiformis 445617008; macroides; sphaericus bsh 445591001
    Corynebacterium* cdp cor 77086004 (Corynebacteriaceae): accolens cao 243254006; afermentans caf 113608003; amycolatum ci2 113611002; argentoratense crg 417499006; aurimucosum cni crm 385503009; auris aus coraur 413925000; auriscanis 424389005; bovis cbv 44885001; confusum 417134008; coyleae cye 116461008; cystitidis crc 50169005; diphtheriae cdt 5851001; durum; falsenii 116389005; freneyi 416914001; glucuronolyticum cgy corglu 413927008; glutamicum cgm 89651003; imitans 413928003; jeikeium cjk 63410006; kroppenstedtii 363777001; kutscheri cku 88575000; macginleyi cmc 363772007; mastitidis 424709009; matruchotii cmt 89922004; minutissimum cmi 83594007; mucifaciens cmf 413929006; mycetoides cmy 58879005; otitidis tot 415763004=Turicella otitidis; pilosum cpi 81368007; propinquum cpq 113612009; pseudodiphtheriticum cpd 12050008; pseudotuberculosis cpb corpse 55084001; renale crn 62000003; resistens 442804004; riegelii; sanguinis; simulans 416655000; singulare 422898002; striatum cst 63815007; tuberculostearicum 416356007; ulcerans cul 103428000; urealyticum cd2 corure 113613004; ureicelerivorans 429443001; variabile 11575001; xerosis cxe 27101006
    Brevibacterium* bre 3603008 (Brevibacteriaceae): casei bvc 6405003; epidermidis bep 57301000; luteolum 409826000; mcbrellneri bmb 431099002; otitidis 113519006; paucivorans 416223009
    Dermabacter* der dmb 413976002 (Dermabacteraceae): hominis dho 413977006
    Microbacterium* mib mir 114199008 (Microbacteriaceae): arborescens mba 414699006; aurum 114201005; flavescens 114061003; imperiale mim 114203008; liquefaciens mlq 114063000; oxydans mox 414713001; testaceum 114069001
    Arthrobacter* art atb 56214009 (Micrococcaceae)
    Pseudoglutamicibacter* (Micrococcaceae): cumminsii 113436001
    Curtobacterium* ()
    Cellulomonas cel 114188006 (Cellulomonadaceae): hominis 114196001
    Cellulosimicrobium cem 409860007 (Promicromonosporaceae): cellulans cce 409862004
    Leifsonia lef 414590004 (Microbacteriaceae): aquatica caq 414591000
    Exiguobacterium exi 114178005 (Bacillaceae): acetylicum bay 114179002; aurantiacum 114180004
    Kurthia kur 69512006 (Caryophanaceae)
    Turicella* tur 415762009 (Corynebacteriaceae)
    Arcanobacterium arb 51714009 (Actinomycetaceae): haemolyticum ahe 44723000
    Trueperella trl 704974007 (Actinomycetaceae): bernardiae tbn 704975008; pyogenes apy 258933002
    Gardnerella~ gar 69256005 (Bifidobacteriaceae): vaginalis gva 64071004=Haemophilus vaginalis
    Lactobacillus~ lac lcb 43690008 (Lactobacillaceae): acidophilus lap 45707005; amylovorus lam 9534006; brevis lbv 90396007=Levilactobacillus brevis; casei lcs 1017006=Lacticaseibacillus casei; crispatus lcp 89237007; delbrueckii 5197002; dextrinicus pdx=Lapidilactobacillus dextrinicus; fermentum lfe 65506008=Limosilactobacillus fermentum; gasseri lgs 71158000; iners; jensenii lje 65904004; johnsonii ljo 113786006; oris lor 87480009=Limosilactobacillus oris; paracasei; plantarum lpl 14332009=Lactiplantibacillus plantarum; reuteri lre 86271002=Limosilactobacillus reuteri; rhamnosus lah 113798001=Lacticaseibacillus rhamnosus; salivarius lsa 37809002=Ligilactobacillus salivarius; vaginalis lva 113803005=Limosilactobacillus vaginalis
    Actinotignum 716525005 (Actinomycetaceae): schaalii 716526006; urinale 427148009
    Actinobaculum aam 114043007 (Actinomycetaceae): suis ati 114045000
    Nocardia! noc 59674005 (Nocardiaceae): abscessus noa 414863003; asteroides nas 30092002; brasiliensis nbr 58970008; carnea ncr 61208001; coeliaca nco 45204004; crassostreae ncc 430851008; cyriacigeorgica noy 414866006; farcinica nfa 85516007; nova nno 37621001; otitidiscaviarum 63087008; paucivorans 414867002; pseudobrasiliensis nop 414868007; seriolae ncs 430670001; transvalensis ntr 80379008
    Rhodococcus rhd 34534002 (Nocardiaceae): equi req; erythropolis 22478004; rhodochrous rrh 54379008
    Gordonia gor 115143001 (Gordoniaceae): aichiensis gai 416711002; alkanivorans 432009007; bronchialis gbr 113646005; rubripertincta gbp 113647001; sputi gsu 113648006; terrae gte 113649003
    Tsukamurella tsk 115135006 (Tsukamurellaceae): paurometabola tpm 113510005; pulmonis 113511009
    Dietzia dit 409831003 (Dietziaceae): maris 48923001
    Streptomyces stm stp 47304000 (Streptomycetaceae): drozdowiczii 438140009; griseus sgs 114000004; somaliensis ssm 11007001
    Actinomadura acm 41571004 (Thermomonosporaceae): madurae amu 90285002
    Nocardiopsis nod 23593005 (Nocardiopsidaceae): dassonvillei nda 15526005
    Dermatophilus det 79048004 (Dermatophilaceae): congolensis dco 58141003
    Tropheryma! 417733009 (Microbacteriaceae)
    Oerskovia oer 81194007 (Promicromonosporaceae): turbata otu
    Janibacter jan 409828004 (Intrasporangiaceae)
    Alloscardovia all 429601004 (Bifidobacteriaceae): omnicolens 429317001`,
  ],
];
