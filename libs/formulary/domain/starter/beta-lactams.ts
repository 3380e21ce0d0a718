import { familiesOf } from './family.js';

const family = familiesOf('antibacterial');
const PENICILLIN = 'betaLactam allergy=penicillin';
const CEPHALOSPORIN = 'betaLactam allergy=cephalosporin';

// A side chain is named after one drug that has it. Cefuroxime's is similar to two.
export const BETA_LACTAMS = [
  family(
    'Penicillin',
    `${PENICILLIN} green Access breadth=1`,
    `
    amoxicillin: amoxil, amox, alphamox, cilamox, trimox | J01CA04 code=AMX ddd=1.5/3 chain=ampicillin breadth=2 renalDosing
    ampicillin: ampicyn, penbritin, +co-fluampicil | J01CA01 code=AMP ddd=2/6 chain=ampicillin breadth=2 renalDosing
    benzathine benzylpenicillin: benzathine penicillin, benzathine penicillin g, penicillin g benzathine, benzylpenicillin benzathine, benzylpenicillin as benzathine, benzathine pen g, pen g benzathine, bicillin | J01CE08 mgInMU=750 ddd=/3.6 chain=benzylpenicillin
    benzylpenicillin: benzyl penicillin, penicillin g, pen g, benpen, crystapen, pfizerpen | J01CE01 code=PEN mgInMU=600 ddd=/3.6 chain=benzylpenicillin renalDosing
    procaine benzylpenicillin: procaine penicillin, procaine penicillin g, penicillin g procaine, procaine pen g, pen g procaine | J01CE09 mgInMU=1000 ddd=/0.6 chain=benzylpenicillin
    phenoxymethylpenicillin: phenoxymethyl penicillin, penicillin v, penicillin vk, pen v, pen vk, cilicaine vk | J01CE02 code=PHN mgInMU=625 ddd=2 chain=benzylpenicillin
    penicillin | J01CE chain=benzylpenicillin
    cloxacillin | J01CF02 code=CLO ddd=2/2
    dicloxacillin: diclocil, distaph, diclox | J01CF01 code=DIC ddd=2/2
    flucloxacillin: floxacillin, fluclox, flopen, floxapen, staphylex, flucil, +co-fluampicil | J01CF05 code=FLC ddd=2/2
    nafcillin | J01CF06 code=NAF ddd=/3
    oxacillin | J01CF04 code=OXA ddd=2/2
    mecillinam | J01CA11 code=MEC ddd=/1.2
    pivmecillinam: selexid | J01CA08 code=PME ddd=0.6 urineOnly
    piperacillin | J01CA12 yellow Watch code=PIP ddd=/14 breadth=3 coversPseudomonas renalDosing
    temocillin: negaban | J01CA17 yellow Watch code=TEM ddd=/4 breadth=3 renalDosing
    ticarcillin | J01CA13 yellow Watch code=TIC ddd=/15 breadth=3 coversPseudomonas renalDosing`,
  ),
  family(
    'Penicillin with inhibitor',
    `${PENICILLIN} coversAnaerobes renalDosing`,
    `
    amoxicillin-clavulanate = amoxicillin + clavulanate: co-amoxiclav, coamoxiclav, amox-ca, amoxiclav, amoxyclav, amoxi-clav, augmentin, clavulin, curam | J01CR02 green Access code=AMC ddd=1.5/3 chain=ampicillin breadth=3 dose=0.375=0.25 dose=0.6=0.5 dose=0.625=0.5 dose=1.2=1 dose=2.2=2
    ampicillin-sulbactam = ampicillin + sulbactam: unasyn, amp-sulbactam | J01CR01 yellow Access code=SAM ddd=/6 chain=ampicillin breadth=3 dose=1.5=1 dose=3=2
    piperacillin-tazobactam = piperacillin + tazobactam: tazocin, zosyn, piptaz, pip-taz, piptazo, pip-tazo, pip-tazobactam, piptazobactam, tazopip | J01CR05 yellow Watch code=TZP ddd=/14 breadth=4 coversPseudomonas dose=2.25=2 dose=3.375=3 dose=4.5=4 dose=9=8 dose=13.5=12 dose=18=16
    ticarcillin-clavulanate = ticarcillin + clavulanate: timentin | J01CR03 yellow Watch code=TCC ddd=/15 breadth=4 coversPseudomonas dose=3.1=3 dose=3.2=3`,
  ),
  family(
    'First-generation cephalosporin',
    `${CEPHALOSPORIN} green Access breadth=2 renalDosing`,
    `
    cefadroxil: duricef | J01DB05 code=CFR ddd=2 chain=ampicillin
    cefalexin: keflex, ibilex, ceporex | J01DB01 code=LEX ddd=2 chain=ampicillin
    cefalotin: cefalothin, keflin | J01DB03 code=CEP ddd=/4 chain=benzylpenicillin
    cefazolin: kefzol, ancef | J01DB04 code=CZO code=CFZ ddd=/3
    cefradine: velosef | J01DB09 code=CED ddd=2/2 chain=ampicillin`,
  ),
  family(
    'Second-generation cephalosporin',
    `${CEPHALOSPORIN} green Watch breadth=3 renalDosing`,
    `
    cefaclor: ceclor, distaclor | J01DC04 code=CEC ddd=1 chain=ampicillin
    cefprozil: cefzil | J01DC10 code=CPR ddd=1 chain=ampicillin
    cefuroxime: zinnat, zinacef, ceftin | J01DC02 code=CXM ddd=0.5/3 chain=ceftriaxone chain=cefuroxime
    cefotetan | J01DC05 yellow code=CTT ddd=/4 coversAnaerobes
    cefoxitin: mefoxin | J01DC01 yellow code=FOX ddd=/6 chain=benzylpenicillin coversAnaerobes`,
  ),
  family(
    'Third-generation cephalosporin',
    `${CEPHALOSPORIN} yellow Watch breadth=3`,
    `
    cefdinir: omnicef | J01DD15 code=CDR ddd=0.6 renalDosing
    cefixime: suprax | J01DD08 code=CFM ddd=0.4 renalDosing
    cefoperazone | J01DD12 code=CFP ddd=/4 coversPseudomonas
    cefotaxime: claforan | J01DD01 code=CTX ddd=/4 chain=ceftriaxone renalDosing
    cefpodoxime: vantin, orelox | J01DD13 code=CPD ddd=0.4 chain=ceftriaxone renalDosing
    ceftazidime: fortum, fortaz, tazicef, ceftaz | J01DD02 code=CAZ ddd=/4 chain=ceftazidime chain=cefuroxime breadth=4 coversPseudomonas renalDosing
    ceftibuten: cedax | J01DD14 code=CTB ddd=0.4 renalDosing
    ceftriaxone: rocephin | J01DD04 code=CRO ddd=/2 chain=ceftriaxone`,
  ),
  family(
    'Later cephalosporin',
    `${CEPHALOSPORIN} red Reserve breadth=5 renalDosing`,
    `
    cefepime: maxipime | J01DE01 yellow Watch code=FEP ddd=/4 chain=ceftriaxone breadth=4 coversPseudomonas
    cefiderocol: fetroja, fetcroja | J01DI04 unlisted code=FDC ddd=/6 chain=ceftazidime coversPseudomonas
    ceftaroline: zinforo, teflaro | J01DI02 code=CPT ddd=/1.2 breadth=4 coversMrsa
    ceftazidime-avibactam = ceftazidime + avibactam: zavicefta, avycaz | J01DD52 code=CZA ddd=/6 chain=ceftazidime chain=cefuroxime coversPseudomonas dose=0.94=0.75 dose=1.25=1 dose=2.5=2
    ceftobiprole: zevtera | J01DI01 unlisted code=BPR ddd=/1.5 breadth=4 coversMrsa
    ceftolozane-tazobactam = ceftolozane + tazobactam: zerbaxa, ceftolozane | J01DI54 code=CZT ddd=/3 coversPseudomonas dose=0.75=0.5 dose=1.5=1 dose=3=2`,
  ),
  family(
    'Carbapenem',
    'betaLactam allergy=carbapenem red Watch breadth=5 coversAnaerobes renalDosing',
    `
    doripenem: doribax | J01DH04 code=DOR ddd=/1.5 coversPseudomonas
    ertapenem: invanz | J01DH03 code=ETP ddd=/1 breadth=4
    imipenem | J01DH51 code=IPM ddd=/2 coversPseudomonas
    imipenem-cilastatin = imipenem + cilastatin: primaxin, tienam | J01DH51 ddd=/2 coversPseudomonas
    imipenem-cilastatin-relebactam = imipenem + cilastatin + relebactam: recarbrio, imipenem-relebactam | J01DH56 unlisted Reserve code=IMR ddd=/2 coversPseudomonas dose=1.25=0.5
    meropenem: merrem, meronem | J01DH02 code=MEM ddd=/3 coversPseudomonas
    meropenem-vaborbactam = meropenem + vaborbactam: vabomere, vaborem | J01DH52 unlisted Reserve code=MEV ddd=/3 coversPseudomonas dose=4=2`,
  ),
  family(
    'Other beta-lactam',
    'betaLactam red breadth=4 renalDosing',
    `
    aztreonam: azactam, cayston | J01DF01 Reserve allergy=monobactam code=ATM ddd=/4 chain=ceftazidime coversPseudomonas
    aztreonam-avibactam = aztreonam + avibactam: emblaveo | J01DF51 unlisted allergy=monobactam code=AZA chain=ceftazidime
    sulbactam-durlobactam = sulbactam + durlobactam: xacduro | J01CG unlisted allergy=penicillin`,
  ),
];
