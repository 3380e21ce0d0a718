import type { Genera } from './genera.js';

export const FUNGI: Genera[] = [
  [
    'fungus',
    'Yeast',
    `
    Candida~ can cci 3265006 (Debaryomycetaceae): albicans cal cfn 53326005; ascalaphidarum ccr cpr; auris crs; blankii kii 721951004; boidinii 446349005; bracarensis cui; carpophila yzh=Meyerozyma carpophila; colliculosa col 446238001; dubliniensis cdu 115952006; duobushaemulonii cdh; famata=Debaryozyma hansenii; fermentati yzb 713871000; freyschussii 446236002; glabrata 444877006; guilliermondii cgu 16557001=Meyerozyma guilliermondii; haemulonii tha 243452008; inconspicua tin 283871001; intermedia cin 243455005; kefyr 446237006; krusei 76995003=Pichia kudriavzevii; lambica clm 116458007=Pichia fermentans; lipolytica clp 63775007=Yarrowia lipolytica; lusitaniae clu 47608006=Clavispora lusitaniae; magnoliae cmn 446239009; maris 788046009; melibiosica; membranifaciens 415890003; metapsilosis cta 712760003; nivariensis cnr; norvegensis cnv 243458007=Pichia norvegensis; norvegica; orthopsilosis cth; palmioleophila mio; parapsilosis cpa canpar 61302002; pararugosa crp 702328004; pelliculosa cnp 115953001=Wickerhamomyces anomalus; pseudohaemulonii ths; pseudotropicalis; rugopelliculosa; rugosa 23773004; sake sak 446283000; silvicola; tropicalis ctr 47885008; utilis cut 243464000=Cyberlindnera jadinii; vini cvn 45362004; viswanathii cvw 243465004; zeylanoides cze 243466003
    Pichia~ pic 4163004 (Pichiaceae): farinosa pfn=Millerozyma farinosa; membranifaciens prc
    Saccharomyces~ smy 27069008 (Saccharomycetaceae): bayanus; cerevisiae sce 58296003
    Cryptococcus! cae cln 17579001 (Cryptococcaceae): albidus 74062009; deuterogattii cyd; gattii cgt 450862004; luteolus; neoformans cne 67168003; terreus 41637000; uniguttulatus cug 112402002
    Trichosporon tri 62289009 (Trichosporonaceae): asahii tas 243475001; beigelii 39268007; cutaneum; inkin sik 243547001
    Rhodotorula rho rht 51976007 (Sporidiobolaceae): glutinis rgl 69250004; mucilaginosa rmu; pilimanae rpi 243470006
    Malassezia mal 18097004 (): furfur mfu 29619007; pachydermatis mpy 51257000
    Geotrichum geo 34324005 (Dipodascaceae): candidum tbe 41625002; capitatum gca 67999003=Saprochaete capitata; geotrichum gcn
    Saprochaete ()
    Magnusiomyces ()
    Kodamaea (Debaryomycetaceae): ohmeri poh 447491002
    Sporobolomyces spe 112398006 (Sporidiobolaceae): salmonicolor ssc 243446007`,
  ],
  [
    'fungus',
    'Mucorales',
    `
    Mucor muc 49782006 (Mucoraceae): circinelloides 67625003; racemosus 29589005
    Rhizopus rhz ror 17683005 (Rhizopodaceae): arrhizus rar 87002009; microsporus rol rrz 14504004; stolonifer rst 37060000
    Rhizomucor rhi rhm 85711000 (Lichtheimiaceae): pusillus rpu 70399006
    Lichtheimia (Lichtheimiaceae): corymbifera acf 79354006
    Absidia abs 57145009 (Cunninghamellaceae): cylindrospora
    Cunninghamella cun 24861001 (Cunninghamellaceae): elegans cbr 33434007
    Syncephalastrum syn 62678005 (Syncephalastraceae)
    Apophysomyces 68038008 (Saksenaeaceae): elegans 71235006
    Saksenaea ()`,
  ],
  [
    'fungus',
    'Mould',
    `
    Aspergillus asp 2429008 (Aspergillaceae): calidoustus 717160004; candidus 21477007; clavatus 87240002; fischerianus afs; flavipes afv 54120001; flavus afl aspfla 66821001; fumigatus afu afp 32684000; glaucus agl 19556009; japonicus; lentulus 735359008; nidulans 60264008=Aspergillus nidulellus; niger ani 89354002; ochraceus 60111002; restrictus ars 12871004; sydowii asy 46388006; terreus ate 26406003; ustus 23179008; versicolor avl 48315007
    Fusarium fur fus 35238009 (Nectriaceae): coeruleum fcr; falciformis aff; fujikuroi fmn; incarnatum fpa 29238009; oxysporum 38836002; petroliphilum 785783004; proliferatum 243549003; solani 46351008
    Scedosporium scd 31901009 (Microascaceae): apiospermum; prolificans sif 69564000
    Lomentospora (): prolificans
    Penicillium~ pen 42993004 (Aspergillaceae)
    Paecilomyces pac 26001000 (Thermoascaceae)
    Purpureocillium (Ophiocordycipitaceae): lilacinum pli 243514005
    Acremonium acr aki 63996006 (): charticola; thermophilum
    Sarocladium ()
    Scopulariopsis sco 39949000 (Microascaceae): brevicaulis 3245004; candida 243524002
    Trichoderma trd trh 83597000 (Hypocreaceae): nothescens; viride 61143007
    Alternaria~ alt 75059003 (Pleosporaceae): alternata aal 36703000
    Cladosporium~ cla 32043002 (Cladosporiaceae): cladosporioides 21121003; exobasidii; sphaerospermum 19358006
    Curvularia cur 5214001 (Pleosporaceae): hawaiiensis bha 31335001
    Bipolaris bip 24145000 (Pleosporaceae): australiensis bau=Curvularia australiensis; spicifera bsi=Curvularia spicifera
    Exserohilum exs 78813003 (Pleosporaceae)
    Exophiala exo 12210004 (Herpotrichiellaceae): dermatitidis wde 20586007; exophialae pex; jeanselmei eje 38224003; oligosperma 735993000; prostantherae ero; spinifera esp 66283007
    Phialophora phi 41402008 (Herpotrichiellaceae): verrucosa pvc 67301003
    Cladophialophora cld 415897000 (Herpotrichiellaceae): bantiana cbn 66024008; boppii cbp 713304002; carrionii crr 23903006; devriesii cde; emmonsii xem
    Fonsecaea fon 23639003 (Herpotrichiellaceae): pedrosoi fco fpd 69356007
    Aureobasidium are aub 34121008 (Saccotheciaceae): pullulans apu 39129008
    Epicoccum~ epc 7633000 (Didymellaceae)
    Ochroconis ocr 116450000 (Sympoventuriaceae): constricta scs=Scolecobasidium constrictum; humicola shu 47560005=Scolecobasidium humicola; tshawytschae stw
    Verruconis ()
    Arthrographis ()
    Chaetomium cha 10210008 (Chaetomiaceae)
    Chrysosporium chs 55038006 (Onygenaceae)
    Phoma phm pho 21225003 ()
    Beauveria bea 66193005 (Cordycipitaceae)
    Rasamsonia ()
    Schizophyllum ()
    Nigrospora ()
    Ulocladium ulo 65789000 (Pleosporaceae)
    Verticillium ver 50734003 (Trichosphaeriaceae)
    Madurella mad 23009007 (): mycetomatis mmy 24876009
    Rhinocladiella rhn 21690009 (Herpotrichiellaceae): aquaspersa ras 45462000
    Phaeoacremonium ()
    Trichophyton try tya 88578003 (Arthrodermataceae): ajelloi taj 50775005; concentricum tco 5389000=Aspergillus concentricum; flavescens 67752004; gloriae 68513007; gourvilii 70521001; indotineae tyi; mentagrophytes tme 1885007; proliferans; rubrum tru tmg 372008; schoenleinii tsc 56075008; simii 59516006; terrestre tte 86554002; tonsurans tto teq 1444007; vanbreuseghemii 85526000; verrucosum tve 11294005; violaceum tvi tsu 39919002
    Microsporum mco mis 11983001 (Arthrodermataceae): audouinii mao 68952008; canis mca 19018004; equinum mdi 71407005; ferrugineum mfr 20282005; fulvum mfv; gallinae mgl mvb 13862003; gypseum mgy 112404001; incurvatum ain; nanum mna 4488001; praecox; racemosum 8941000
    Epidermophyton epi 112403007 (Arthrodermataceae): floccosum efl 26403006
    Basidiobolus bas 26217004 (Basidiobolaceae): ranarum bra 68673006
    Conidiobolus cod 42178002 (Conidiobolaceae): coronatus cbc 15684003`,
  ],
  [
    'fungus',
    'Fungi',
    `
    Histoplasma! his 81951003 (Ajellomycetaceae): capsulatum hca hfa 56596006; duboisii hdb 37220005
    Blastomyces! bla 65205008 (Ajellomycetaceae): dermatitidis bdr 65615007
    Coccidioides! coc 8672004 (Onygenaceae): immitis cim 23439005; posadasii 406645005
    Paracoccidioides! pcc 112405000 (Ajellomycetaceae): brasiliensis pbr 61449004=Coccidioides brasiliensis
    Sporothrix! spx 63100009 (Ophiostomataceae): schenckii ssk; stenoceras ost
    Talaromyces (Trichocomaceae): marneffei pmn=Penicillium marneffei
    Pneumocystis! pne 115987006 (Pneumocystidaceae): carinii 699877004; jirovecii pca 79909001`,
  ],
];
