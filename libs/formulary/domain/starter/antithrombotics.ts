export const ANTITHROMBOTICS = {
  watched: `
    warfarin: coumadin, marevan, jantoven
    acenocoumarol: sinthrome, sintrom
    phenindione
    apixaban: eliquis
    dabigatran: pradaxa
    edoxaban: lixiana, savaysa
    rivaroxaban: xarelto
    heparin: ufh
    argatroban
    bivalirudin: angiomax
    danaparoid: orgaran
    fondaparinux: arixtra
    alteplase: actilyse, activase
    tenecteplase: metalyse, tnkase`,

  other: `
    dalteparin: fragmin
    enoxaparin: clexane, lovenox, inhixa
    nadroparin: fraxiparine
    tinzaparin: innohep
    aspirin: acetylsalicylic acid, cartia, astrix, cardiprin
    cangrelor
    clopidogrel: plavix, iscover
    dipyridamole: persantin, persantine
    eptifibatide: integrilin
    prasugrel: effient, efient
    ticagrelor: brilinta, brilique
    tirofiban: aggrastat`,
};
