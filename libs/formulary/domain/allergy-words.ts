// The words of allergy records, in lower case and without punctuation. Model-written and unverified.

/** Words for a whole group, besides the group's own name. */
export const GROUP_WORDS: [RegExp, string[]][] = [
  [/\b(pcn|pcns|pen|(?<!\w)cillins?)\b/, ['penicillin']],
  [/\b(cefalosporins?|cephs?|cefs?)\b/, ['cephalosporin']],
  [/\b(beta|b) ?lactams?\b/, ['penicillin', 'cephalosporin', 'carbapenem']],
  [/\b(sul(f|ph)(as?|urs?)|sulphonamides?)\b/, ['sulfonamide']],
  [/\bfluoroquinolones?\b/, ['quinolone']],
  [/\b(opiates?|narcotics?|opiods?)\b/, ['opioid']],
  [/\b(anti ?inflammator(y|ies)|non ?steroidals?|salicylates?|asa)\b/, ['nsaid']],
  [/\b(lmwh|hitts?|hit)\b/, ['heparin']],
  [/\b(acei|ace i|ace)\b/, ['ace inhibitor']],
  [/\bbenzos?\b/, ['benzodiazepine']],
  [/\bmycins\b/, ['macrolide']],
];

export const NOT_A_DRUG =
  /\b(latex|rubber|(pea|wal|hazel|coco|tree )?nuts?|almonds?|cashews?|sesame|eggs?|(shell|cray)?fish|seafood|prawns?|shrimps?|crabs?|milk|dairy|lactose|gluten|wheat|soya?|fruits?|(straw)?berr(y|ies)|kiwi\w*|bananas?|mango\w*|tomato\w*|citrus|mushrooms?|chocolate|foods?|msg|sulphites?|sulfites?|bees?|wasps?|ants?|insects?|venom|stings?|pollens?|grass(es)?|hay ?fever|seasonal|environmental|dust|mites?|mou?lds?|cats?|dogs?|horses?|animals?|dander|wool|lanolin|tapes?|adhesives?|plasters?|elastoplast|micropore|tegaderm|band ?aids?|dressings?|nickel|metals?|perfumes?|soaps?|iodine|contrast|dyes?|alcohol|vaccines?)\b/;

export const SEVERE_DELAYED =
  /\b(sjs|stevens?|johnsons?|ten(?! (years?|days?|minutes?|hours?))|necroly\w*|dress|agep|scars?|blister\w*|bullous|peel\w*|desquam\w*|exfoliat\w*|mucosal|multiforme|severe (cutaneous|skin)|nephritis|ain|hepatitis|liver|jaundice|dili|serum sick\w*|ha?emoly\w*|agranulo\w*|hitts?|hit|thrombocytopenia)\b/;
export const SEVERE_SKIN =
  /\b(sjs|stevens?|johnsons?|ten(?! (years?|days?|minutes?|hours?))|necroly\w*|dress|agep|scars?|blister\w*|bullous|peel\w*|desquam\w*|exfoliat\w*|mucosal|multiforme|severe (cutaneous|skin))\b/;
export const IMMEDIATE =
  /\b(icu admission|(admitted to|needed|required) (icu|intensive care)|an+[ao]?(ph|f)\w*[lx]\w*|angio\w*|swell\w*|swollen|(lip|tongue|facial) o?edema|breath\w*|sob|dyspno?ea|wheez\w*|bronchospasm|stridor|airway|throat|collaps\w*|hypotens\w*|shock|arrest|hives|urticaria\w*|adrenaline|epinephrine|epipen|immediate|life threatening)\b/;
export const MILD = /\b(rash\w*|itch\w*|prurit\w*|exanthem\w*|maculopapular|spots|childhood|as a child)\b/;

const SIDE_EFFECTS = String.raw`nause\w*|vomit\w*|n v|n and v|sick|diarrh\w*|constipat\w*|upset|gi|gastro\w*|stomach|tummy|abdo\w*|cramps?|dyspepsia|reflux|headaches?|dizz\w*|drows\w*|sedat\w*|sleepy|confus\w*|delirium|hallucinat\w*|nightmares?|dysphoria|thrush|candid\w*|taste|metallic|intoleran\w*|side effects?|red man|infusion reaction|flushing|family|mother|father|sister|brother`;
export const SIDE_EFFECT = new RegExp(String.raw`\b(${SIDE_EFFECTS})\b`, 'g');
/** An opioid releases histamine without any allergy. */
export const ITCH = /\b(itch\w*|prurit\w*)\b/g;

/** These add nothing to what the reaction was. */
export const FILLER =
  /\b(\d+|and|or|with|to|of|the|a|an|in|on|only|just|mild|moderate|severe|causes?|caused|gets?|felt|feels?|makes?|made|her|him|me|pain|symptoms?|syndrome|history|hx|drugs?|medicines?|medications?|allerg(y|ies|ic)|adr|reactions?|not true|not|is|was|has|had|oral|iv|tablets?|years?|ago|reported|patient|pt|but|except|also|other|class|group|based|all|containing)\b/g;

export const TOLERATED =
  /(?<!\b(not|t|never|poorly|unable to|cannot|unknown if|unsure if) (\w+ )?)\b(tolerat(e|es|ed|ing)|(ok|okay|fine|safe)(?! to test)|can (have|take)|without (any )?(a )?(problems?|reactions?|issues?|incident)|no (problems?|reactions?|issues?) (with|to))\b/;

const DONE_WITH = String.raw`de ?label+ed|disproved|disproven|refuted|ruled out|excluded|(label|allergy) (removed|resolved)|entered in error|outgrown|(negative|passed|successful|tolerated) (\w+ ){0,2}challenge|challenge (was )?(negative|passed|tolerated)`;
/** The label has been taken off. */
export const REMOVED = new RegExp(
  String.raw`(?<!\b(not|never|be|cannot|possibly|maybe|if|awaiting|needs|for) (\w+ )?)\b(${DONE_WITH})\b`,
);
/** "No penicillin" by itself is an instruction, and so a label. */
export const DENIED =
  /\b((no|nil|denies)( known| true| history of| evidence of| h o)? ([a-z]+ ){0,3}allerg(y|ies)|not (truly |really )?allergic|allerg(y|ic) (no|nil|none|denied)$|nk[df]?a)\b/;

/** A drug in such a clause treated or replaced the culprit. */
export const NOT_THE_CULPRIT =
  /\b(treated|needed|needing|requir\w+|responded|settled|resolved|use|uses|give|instead|changed|switched)\b/;

/** A denial has only these, and what it denies. "No penicillin due to allergy" is none. */
export const DENIAL =
  /\b(no|nil|none|not|denies|denied|known|true|truly|really|history|evidence|of|h|o|allerg(y|ies|ic)|to|and|or|nor|any|drugs?|patient|pt)\b/g;

/** A label that may not have been taken off after all. */
export const DOUBT = /\?|\b(again|re-?label+ed|recurred|reacted|failed|positive)\b/i;

const TURNS = 'but|however|except|apart from|other than|besides|although|though|nk[df]?a';
const TOLERANCE = String.raw`(?:(?:has )?(?:since )?tolerat\w+|(?:ok|okay|fine|safe) with|can (?:have|take)) \w`;
/** In the text as it was written. */
export const CLAUSE_END = new RegExp(
  String.raw`[;,()[\]\n]|\.(?!\d)|\s[-–—]+\s|(?<!\b(?:not|never|t|poorly))\s(?=(?:${TURNS})\b|${TOLERANCE})`,
  'i',
);
