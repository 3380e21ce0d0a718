import type { ReferenceRow } from '#formulary/contract';
import { split } from '../family.js';

const LIMITS: Partial<Record<string, string>> = {
  men: 'Meningitis',
  notMen: 'Non-meningitis',
  end: 'Endocarditis',
  notEnd: 'Non-endocarditis',
  menEnd: 'Meningitis, Endocarditis',
  notMenEnd: 'Non-meningitis, Non-endocarditis',
  lung: 'Pneumonia',
  notLung: 'Non-pneumonia',
  oral: 'Oral',
  iv: 'Intravenous',
  uti: 'Uncomplicated urinary tract infection',
  oralUti: 'Oral, Uncomplicated urinary tract infection',
  oralUrinary: 'Oral, Infections originating from the urinary tract',
};

/** A line for each organism. A breakpoint reads `drug-limit@disk S R`, in mg/L, or in mm for a disk. */
const TABLES = {
  'EUCAST 2025': `
    Acinetobacter: AMK@30 19 19; AMK-uti@30 19 19; AMK 8 8; AMK-uti 8 8; CIP@5 50 21; CIP 0.001 1; COL 2 2; DOR@10 50 22; DOR 0.001 2; GEN@10 17 17; GEN-uti@10 17 17; GEN 4 4; GEN-uti 4 4; IPM@10 24 21; IPM 2 4; LVX@5 23 20; LVX 0.5 1; MEM-notMen@10 21 15; MEM-men@10 21 21; MEM-notMen 2 8; MEM-men 2 2; SXT@1.25 14 11; SXT 2 4; TOB@10 17 17; TOB-uti@10 17 17; TOB 4 4; TOB-uti 4 4
    Enterococcus: AMP@2 10 10; AMP 4 4; AMX-iv 4 4; AMX-oralUti 4 4; CIP-uti@5 15 15; CIP-uti 4 4; ERV@20 22 22; ERV 0.25 0.25; GEN@30 50 8; GEN 0.001 80; LNZ@10 20 20; LNZ 4 4; LVX-uti@5 15 15; LVX-uti 4 4; NOR@10 12 12; SXT@1.25 50 21; SXT 0.032 1; TEC@30 16 16; TEC 2 2; TGC@15 20 20; TGC 0.5 0.5; TMP-uti@5 50 21; TMP-uti 0.032 1; VAN@5 15 15; VAN 4 4
    Enterococcus faecium: ERV@20 24 24; ERV 0.125 0.125; QDA@15 22 22; QDA 1 1; TGC@15 22 22; TGC 0.25 0.25
    Enterococcus faecalis: AMX-oral 0.001 4; ERV@20 22 22; ERV 0.125 0.125; IPM@10 50 21; IPM 0.001 4; NIT-uti@100 15 15; NIT-uti 64 64; PIP@30 50 18; PIP 0.001 16; TGC@15 20 20; TGC 0.25 0.25; TZP@30 50 18; TZP 0.001 16
    Escherichia coli: DFX 0.125 0.125; ERV@20 17 17; ERV 0.5 0.5; FOS-uti@200 24 24; FOS-uti 8 8; MEC-uti@10 15 15; MEC-uti 8 8; NIT-uti@100 11 11; NIT-uti 64 64; TEM-uti@30 50 17; TEM-uti 0.001 16; TGC@15 18 18; TGC 0.5 0.5
    Haemophilus influenzae: AMC-iv@2 15 15; AMC-oral@2 50 15; AMC-iv 2 2; AMC-oral 0.001 2; AMP-notMenEnd@2 18 18; AMP-notMenEnd 1 1; AMX-notMenEnd 2 2; AMX-oral 0.001 2; AZM 4 4; CFM@5 26 26; CFM 0.125 0.125; CHL@30 28 28; CHL 2 2; CIP@5 32 32; CIP 0.032 0.032; CLR 32 32; CPD@10 26 26; CPD 0.25 0.25; CPT 0.032 0.032; CRO-notMen@30 32 32; CRO-men@30 32 32; CRO-notMen 0.125 0.125; CRO-men 0.125 0.125; CTB@30 25 25; CTB 1 1; CTX-notMen@5 27 27; CTX-men@5 27 27; CTX-notMen 0.125 0.125; CTX-men 0.125 0.125; CXM-iv@30 27 25; CXM-oral@30 50 27; CXM-iv 1 2; CXM-oral 0.001 1; CZT-lung@30 23 23; CZT-lung 0.5 0.5; DOR@10 23 23; DOR 1 1; DOX 1 1; ERY 16 16; ETP@10 23 23; ETP 0.5 0.5; FEP@30 28 28; FEP 0.25 0.25; IPM@10 20 20; IPM 2 2; LVX@5 30 30; LVX 0.064 0.064; MEM-notMen@10 20 20; MEM-notMen 2 2; MEM-men 0.25 0.25; MFX@5 28 28; MFX 0.125 0.125; MNO@30 24 24; MNO 1 1; OFX@5 30 30; OFX 0.064 0.064; PEN@1 12 12; SAM 1 1; SXT@1.25 23 20; SXT 0.5 1; TCY@30 25 25; TCY 2 2; TZP@30 27 27; TZP 0.25 0.25
    Listeria monocytogenes: AMP-iv@2 16 16; AMP-iv 1 1; ERY@15 25 25; ERY 1 1; MEM@10 26 26; MEM 0.25 0.25; PEN-notMen@1 13 13; PEN-notMen 1 1; SXT@1.25 29 29; SXT 0.064 0.064
    Neisseria meningitidis: AMP-notMen 0.125 1; AMX-notMen 0.125 1; CHL-men 2 2; CRO 0.125 0.125; CTX 0.125 0.125; MEM 0.25 0.25; PEN 0.25 0.25; TCY 2 2
    Pseudomonas: AMK@30 15 15; AMK-uti@30 15 15; AMK 16 16; AMK-uti 16 16; ATM@30 50 18; ATM 0.001 16; CAZ@10 50 17; CAZ 0.001 8; CIP@5 50 26; CIP 0.001 0.5; COL 4 4; DOR-uti@10 50 22; DOR-uti 0.001 2; FEP@30 50 21; FEP 0.001 8; IPM@10 50 20; IPM 0.001 4; LVX@5 50 22; LVX 0.001 2; MEM-notMen@10 24 18; MEM-notMen 2 8; PIP@30 50 18; PIP 0.001 16; TCC@75 50 18; TCC 0.001 16; TOB@10 18 18; TOB-uti@10 18 18; TOB 2 2; TOB-uti 2 2; TZP@30 50 18; TZP 0.001 16
    Pseudomonas aeruginosa: CZA@10 17 17; CZA 8 8; CZT@30 23 23; CZT 4 4; FDC@30 22 22; FDC 2 2; IMR@10 22 22; IMR 2 2; MEM-notMen@10 20 14; MEM-men@10 20 20; MEM-notMen 2 8; MEM-men 2 2; MEV@20 14 14; MEV 8 8
    Salmonella: CIP 0.064 0.064
    Stenotrophomonas maltophilia: SXT@1.25 50 16; SXT 0.001 2
    Staphylococcus: AZM 2 2; CLI@2 22 22; CLI 0.25 0.25; CLR 1 2; DAL 0.25 0.25; DAP 1 1; DOX 1 1; ERY@15 21 21; ERY 1 1; FUS@10 24 24; FUS 1 1; KAN 8 8; LNZ@10 21 21; LNZ 4 4; MNO@30 23 23; MNO 0.5 0.5; NOR@10 17 17; QDA@15 21 21; QDA 1 1; RIF@5 26 26; RIF 0.064 0.064; RXT 1 1; SXT@1.25 17 14; SXT 2 4; TCY@30 22 22; TCY 1 1; TGC@15 19 19; TGC 0.5 0.5; TMP-uti@5 14 14; TMP-uti 4 4; TZD@2 20 20; TZD 0.5 0.5
    Staphylococcus saprophyticus: NIT-uti 64 64; AMP@2 18 18; FOX 8 8; NIT-uti@100 13 13; OXA 2 2
    Staphylococcus aureus: AMK@30 15 15; AMK 16 16; BPR@5 17 17; BPR 2 2; CIP@5 50 17; CIP 0.001 2; CPT-lung@5 20 20; CPT-notLung@5 20 17; CPT-lung 1 1; CPT-notLung 1 2; DFX-lung 0.016 0.016; DFX 0.25 0.25; ERV@20 20 20; ERV 0.25 0.25; FOX@30 22 22; FOX 4 4; GEN@10 18 18; GEN 2 2; KAN@30 18 18; LVX@5 50 22; LVX 0.001 1; MFX@5 25 25; MFX 0.25 0.25; ORI 0.125 0.125; OXA 2 2; PEN@1 26 26; PEN 0.125 0.125; RIF@5 26 26; RIF 0.064 0.064; TEC 2 2; TLV 0.125 0.125; TOB@10 18 18; TOB 2 2; VAN 2 2
    Coagulase-negative Staphylococcus: AMK@30 15 15; AMK 16 16; CIP@5 50 22; CIP 0.001 2; FOX@30 22 22; GEN@10 22 22; GEN 2 2; KAN@30 22 22; LVX@5 50 24; LVX 0.001 1; MFX@5 28 28; MFX 0.25 0.25; OXA 0.25 0.25; RIF@5 30 30; RIF 0.064 0.064; TEC 4 4; TOB@10 20 20; TOB 2 2; VAN 4 4
    Staphylococcus epidermidis: FOX@30 27 27
    Staphylococcus lugdunensis: FOX@30 27 27; FOX 4 4; OXA 2 2; PEN@1 26 26; PEN 0.125 0.125
    Beta-haemolytic Streptococcus: AZM 0.25 0.25; CLI@2 17 17; CLI 0.5 0.5; CLR 0.25 0.25; DAL 0.125 0.125; DAP 1 1; DFX 0.032 0.032; DOX 1 1; ERY@15 21 21; ERY 0.25 0.25; LNZ@10 19 19; LNZ 2 2; LVX@5 50 17; LVX 0.001 2; MFX@5 19 19; MFX 0.5 1; MNO@30 23 23; MNO 0.5 0.5; NOR@10 12 12; ORI 0.25 0.25; PEN-notMen@1 18 18; PEN-men@1 19 19; PEN-notMen 0.25 0.25; PEN-men 0.125 0.125; RIF@5 21 21; RIF 0.25 0.25; RXT 0.5 0.5; SXT@1.25 18 15; SXT 1 2; TCY@30 23 23; TCY 1 1; TEC@30 15 15; TEC 2 2; TGC@15 19 19; TGC 0.125 0.125; TZD@2 18 18; TZD 0.5 0.5; VAN@5 13 13; VAN 2 2
    Streptococcus pneumoniae: AMC-oral 0.5 1; AMP-notMenEnd@2 22 19; AMP-notMenEnd 0.5 1; AMP-menEnd 0.5 0.5; AMX-menEnd 0.5 0.5; AMX-oral 0.5 1; AZM 0.25 0.25; CEC@30 50 28; CEC 0.001 0.5; CLI@2 19 19; CLI 0.5 0.5; CLR 0.25 0.25; CPD 0.25 0.25; CPT 0.25 0.25; CRO-notMenEnd 0.5 2; CRO-menEnd 0.5 0.5; CTX-notMenEnd 0.5 2; CTX-menEnd 0.5 0.5; CXM-iv 0.5 1; CXM-oral 0.25 0.25; DOR 1 1; DOX 1 1; ERY@15 22 22; ERY 0.25 0.25; ETP 0.5 0.5; FEP 1 2; IPM 2 2; LNZ@10 22 22; LNZ 2 2; LVX@5 50 16; LVX 0.001 2; MEM-menEnd 0.25 0.25; MEM-notMen 2 2; MFX@5 22 22; MFX 0.5 0.5; MNO@30 24 24; MNO 0.5 0.5; NOR@10 10 10; PEN-menEnd 0.064 0.064; PEN-notMenEnd 0.064 1; RIF@5 22 22; RIF 0.125 0.125; RXT 0.5 0.5; SXT@1.25 13 10; SXT 1 2; TCY@30 25 25; TCY 1 1; TEC@30 17 17; TEC 2 2; VAN@5 16 16; VAN 2 2
    Viridans streptococci: AMP-notEnd@2 21 15; AMP-end@2 21 21; AMP-notEnd 0.5 2; AMP-end 0.5 0.5; AMX-notEnd 0.5 2; AMX-end 0.5 0.5; CLI@2 19 19; CLI 0.5 0.5; CRO@30 27 27; CRO 0.5 0.5; CTX@5 23 23; CTX 0.5 0.5; CXM@30 26 26; CXM 0.5 0.5; DAL 0.125 0.125; DOR 1 1; ERV@20 17 17; ERV 0.125 0.125; ETP 0.5 0.5; FEP@30 25 25; FEP 0.5 0.5; IMR 2 2; IPM 2 2; MEM 2 2; ORI 0.25 0.25; PEN-notEnd@1 21 12; PEN@1 21 21; PEN-end@1 21 21; PEN-notEnd 0.25 2; PEN 0.25 0.25; PEN-end 0.25 0.25; TEC@30 16 16; TEC 2 2; VAN@5 15 15; VAN 2 2
    Enterobacterales: AMC-iv@20 19 19; AMC-oralUti@20 16 16; AMC-oralUrinary@20 50 19; AMC-oral@20 50 19; AMC-iv 8 8; AMC-oralUti 32 32; AMC-oralUrinary 0.001 8; AMC-oral 0.001 8; AMK@30 18 18; AMK-uti@30 18 18; AMK 8 8; AMK-uti 8 8; AMP-iv@10 14 14; AMP-oralUti@10 14 14; AMP-iv 8 8; AMP-oralUti 8 8; AMX-iv 8 8; AMX-oralUrinary 0.001 8; AMX-oralUti 8 8; AMX-oral 0.001 8; ATM@30 26 21; ATM 1 4; AZA@30 25 25; AZA 4 4; BPR@5 23 23; CAZ@10 22 19; CAZ 1 4; CFM-uti@5 17 17; CFM-uti 1 1; CFR-uti@30 12 12; CFR-uti 16 16; CIP-notMen@5 25 22; CIP-notMen 0.25 0.5; CIP-men 0.125 0.125; COL 2 2; CPD-uti@10 21 21; CPD-uti 1 1; CPT@5 23 23; CPT 0.5 0.5; CRO-notMen@30 27 24; CRO-men@30 27 27; CRO-notMen 1 2; CRO-men 1 1; CTB-uti@30 23 23; CTB-uti 1 1; CTX-notMen@5 20 17; CTX-men@5 20 20; CTX-notMen 1 2; CTX-men 1 1; CXM-iv@30 50 19; CXM-uti@30 19 19; CXM-iv 0.001 8; CXM-uti 8 8; CZA@10 13 13; CZA 8 8; CZO-uti@30 50 20; CZO-uti 0.001 4; CZT@30 22 22; CZT 2 2; DOR@10 24 21; DOR 1 2; ETP@10 23 23; ETP 0.5 0.5; FDC@30 23 23; FDC 2 2; FEP@30 27 24; FEP 1 4; FOX@30 19 19; GEN@10 17 17; GEN-uti@10 17 17; GEN 2 2; GEN-uti 2 2; IMR 2 2; IPM@10 22 19; IPM 2 4; LEX-uti@30 14 14; LEX-uti 16 16; LVX@5 23 19; LVX 0.5 1; MEM-notMen@10 22 16; MEM-men@10 22 22; MEM-notMen 2 8; MEM-men 2 2; MEV@20 20 20; MEV 8 8; MFX@5 22 22; MFX 0.25 0.25; NOR-uti@10 24 24; NOR-uti 0.5 0.5; OFX@5 24 22; OFX 0.25 0.5; PIP@30 20 20; PIP 8 8; SAM-iv@10 14 14; SAM-oralUti@10 14 14; SAM-iv 8 8; SAM-oralUti 8 8; SXT@1.25 14 11; SXT 2 4; TCC@75 23 20; TCC 8 16; TMP-uti@5 15 15; TMP-uti 4 4; TOB@10 16 16; TOB-uti@10 16 16; TOB 2 2; TOB-uti 2 2; TZP@30 20 20; TZP 8 8
    Candida albicans: AMB 1 1; ANI 0.016 0.016; FLU 2 4; ITR 0.064 0.064; MIF 0.032 0.032; POS 0.064 0.064; RZF 0.008 0.008; VOR 0.064 0.25
    Candida parapsilosis: AMB 1 1; ANI 4 4; FLU 2 4; ITR 0.125 0.125; MIF 4 4; POS 0.064 0.064; RZF 4 4; VOR 0.125 0.25
    Candida tropicalis: AMB 1 1; ANI 0.064 0.064; FLU 2 4; ITR 0.125 0.125; MIF 0.064 0.064; POS 0.064 0.064; RZF 0.032 0.032; VOR 0.125 0.25
    Candida glabrata: AMB 1 1; ANI 0.064 0.064; FLU 0.001 16; MIF 0.032 0.032; RZF 0.016 0.016`,
  'CLSI 2025': `
    Acinetobacter: AMK@30 17 14; AMK 16 64; CAZ-iv@30 18 14; CAZ-iv 8 32; CIP@5 21 15; CIP 1 4; CRO-iv@30 21 13; CRO-iv 8 64; CTX-iv@30 23 14; CTX-iv 8 64; DOR@10 18 14; DOR 2 8; DOX@30 13 9; DOX 4 16; FEP-iv@30 18 14; FEP-iv 8 32; GEN@10 15 12; GEN 4 16; IPM@10 22 18; IPM 2 8; LVX@5 17 13; LVX 2 8; MEM@10 18 14; MEM 2 8; MNO@30 22 17; MNO 1 4; PIP@100 21 17; PIP 16 128; SAM@10 22 16; SAM 8 32; SXT@1.25 16 10; SXT 2 4; TCC@75 20 14; TCC 16 128; TCY-uti@30 15 11; TCY-uti 4 16; TOB@10 15 12; TOB 4 16; TZP@100 21 17; TZP 16 128
    Enterococcus: AMP@10 17 16; AMP 8 16; CHL@30 18 12; CHL 8 32; CIP-uti@5 21 15; CIP-uti 1 4; DAP 2 8; DOX@30 16 12; DOX 4 16; ERY@15 23 13; ERY 0.5 8; GEN 512 560; LNZ@30 23 20; LNZ 2 8; LVX-uti@5 17 13; LVX-uti 2 8; MNO@30 19 14; MNO 4 16; NIT-uti@300 17 14; NIT-uti 32 128; NOR-uti@10 17 12; NOR-uti 4 16; PEN@10 15 14; PEN 8 16; RIF@5 20 16; RIF 1 4; TCY-uti@30 19 14; TCY-uti 4 16; VAN@30 17 14; VAN 4 32
    Enterococcus faecium: DAP 0.001 8 sdd; ERV-iv 0.064 -; QDA@15 19 15; QDA 1 4
    Enterococcus faecalis: DAL 0.25 -; DFX@5 21 18; DFX 0.125 0.5; ERV-iv 0.064 -; FOS-uti@200 16 12; FOS-uti 64 256; OMC@30 18 15; OMC 0.25 1; ORI 0.125 -; TGC-iv@15 19 -; TGC-iv 0.25 -; TLV 0.25 -; TZD 0.5 -
    Escherichia coli: FOS-uti@200 16 12; FOS-uti 64 256; MEC-uti@10 15 11; MEC-uti 8 32
    Haemophilus influenzae: AMC 2 8; AMP@10 22 18; AMP 1 4; ATM@30 26 -; ATM 2 -; AZM@15 12 -; AZM 4 -; CAZ@30 26 -; CAZ 2 -; CDR@5 20 -; CDR 1 -; CEC@30 20 16; CEC 8 32; CFM@5 21 -; CFM 1 -; CHL@30 29 25; CHL 2 8; CIP@5 21 -; CIP 1 -; CLR@15 13 10; CLR 8 32; CPD@10 21 -; CPD 2 -; CPR@30 18 14; CPR 8 32; CPT@30 30 -; CPT 0.5 -; CRO@30 26 -; CRO 2 -; CTB@30 28 -; CTB 2 -; CTX@30 26 -; CTX 2 -; CXM@30 20 16; CXM 4 16; CZT 0.5 -; DOR@10 16 -; DOR 1 -; ETP@10 19 -; ETP 0.5 -; FEP@30 26 -; FEP 2 -; IPM@10 16 -; IPM 4 -; LVX@5 17 -; LVX 2 -; MEM@10 20 -; MEM 0.5 -; MFX@5 18 -; MFX 1 -; OFX@5 16 -; OFX 2 -; RIF@5 20 16; RIF 1 4; SAM@10 20 19; SAM 2 4; SXT@1.25 16 10; SXT 0.5 4; TCY@30 29 25; TCY 2 8; TGC-iv@15 19 -; TGC-iv 0.25 -; TZP@100 21 -; TZP 1 2
    Listeria monocytogenes: AMP 2 -; MEM 0.25 -; PEN 2 -; SXT 0.5 -
    Neisseria meningitidis: AMP 0.125 2; AZM@15 20 -; AZM 2 -; CHL@30 26 19; CHL 2 8; CIP@5 35 32; CIP 0.032 0.12; CRO@30 34 -; CRO 0.125 -; CTX@30 34 -; CTX 0.125 -; LVX 0.032 0.12; MEM@10 30 -; MEM 0.25 -; MNO@30 26 -; MNO 2 -; PEN 0.064 0.5; RIF@5 25 19; RIF 0.5 2; SXT@1.25 30 25; SXT 0.125 0.5
    Pseudomonas aeruginosa: AMK-uti@30 17 14; AMK-uti 16 64; ATM@30 22 15; ATM 8 32; CAZ@30 18 14; CAZ 8 32; CIP@5 25 18; CIP 0.5 2; COL 0.001 4; CZA@30 21 20; CZA 8 16; CZT@30 21 16; CZT 4 16; DFX@5 23 19; DFX 0.5 2; DOR@10 19 15; DOR 2 8; FDC-iv@30 18 12; FDC-iv 4 16; FEP-iv@30 18 14; FEP-iv 8 32; IMR@10 23 19; IMR 2 8; IPM@10 19 15; IPM 2 8; LVX@5 22 14; LVX 1 4; MEM@10 19 15; MEM 2 8; NOR-uti@10 17 12; NOR-uti 4 16; OFX@5 16 12; OFX 2 8; PIP@100 22 17; PIP 16 64; PLB 0.001 4; TCC@75 24 15; TCC 16 128; TOB@10 19 12; TOB 1 4; TZP@100 22 17; TZP 16 64
    Salmonella: AMP@10 17 13; AMP 8 32; CHL@30 18 12; CHL 8 32; CIP@5 31 20; CIP 0.064 1; CRO@30 23 19; CRO 1 4; CTX@30 26 22; CTX 1 4; ETP@10 22 18; ETP 0.5 2; IPM@10 23 19; IPM 1 4; LVX 0.125 2; MEM@10 23 19; MEM 1 4; MNO@30 16 12; MNO 4 16; OFX 0.125 2; SXT@1.25 16 10; SXT 2 4; TCY@30 15 11; TCY 4 16
    Stenotrophomonas maltophilia: CAZ-iv 8 32; CHL 8 32; FDC-iv@30 15 -; FDC-iv 1 -; LVX@5 17 13; LVX 2 8; MNO@30 26 20; MNO 1 4; SXT@1.25 16 10; SXT 2 4; TCC 16 128
    Staphylococcus: AZM@15 18 13; AZM 2 8; CHL@30 18 12; CHL 8 32; CIP@5 21 15; CIP 1 4; CLI@2 21 14; CLI 0.5 4; CLR@15 18 13; CLR 2 8; DAP 1 -; DOX@30 16 12; DOX 4 16; ERY@15 23 13; ERY 0.5 8; FOX@30 25 24; GEN@10 15 12; GEN 4 16; LNZ@30 26 22; LNZ 4 8; LVX@5 19 15; LVX 1 4; MFX@5 24 20; MFX 0.5 2; MNO@30 19 14; MNO 4 16; NIT-uti@300 17 14; NIT-uti 32 128; NOR-uti@10 17 12; NOR-uti 4 16; OFX@5 18 14; OFX 1 4; OXA 0.5 1; PEN@10 29 28; PEN 0.125 0.25; RIF@5 20 16; RIF 1 4; SMX-uti@200 17 12; SMX-uti 256 512; SXT@1.25 16 10; SXT 2 4; TCY@30 19 14; TCY 4 16; TMP-uti@5 16 10; TMP-uti 8 16; VAN 4 32
    Staphylococcus aureus: CPT@30 25 19 sdd; CPT 1 8 sdd; DAL 0.25 -; DFX@5 23 19; DFX 0.25 1; ERV-iv 0.064 -; FOX@30 22 21; FOX 4 8; OMC@30 21 18; OMC-lung@30 23 20; OMC 0.5 2; OMC-lung 0.25 1; ORI 0.125 -; OXA 2 4; QDA@15 19 15; QDA 1 4; TGC-iv@15 19 -; TGC-iv 0.5 -; TLV 0.125 -; TZD@2 19 15; TZD 0.5 2; VAN 2 16
    Staphylococcus epidermidis: FOX@30 25 24; OXA@1 18 17
    Staphylococcus lugdunensis: DFX@5 31 -; DFX 0.032 -; FOX@30 22 21; FOX 4 8; OMC@30 29 25; OMC 0.125 0.5; OXA 2 4
    Beta-haemolytic Streptococcus: AMP@10 24 -; AMP 0.25 -; AZM@15 18 13; AZM 0.5 2; CHL@30 21 17; CHL 4 16; CLI@2 19 15; CLI 0.25 1; CLR@15 21 16; CLR 0.25 1; CPT@30 26 -; CPT 0.5 -; CRO@30 24 -; CRO 0.5 -; CTX@30 24 -; CTX 0.5 -; DAP 1 -; DOR 0.125 -; ERY@15 21 15; ERY 0.25 1; ETP 1 -; FEP@30 24 -; FEP 0.5 -; LNZ@30 21 -; LNZ 2 -; LVX@5 17 13; LVX 2 8; MEM 0.5 -; OFX@5 16 12; OFX 2 8; ORI 0.25 -; PEN@10 24 -; PEN 0.125 -; TCY@30 23 18; TCY 2 8; TLV 0.125 -; VAN@30 17 -; VAN 1 -
    Streptococcus pneumoniae: AMC-notMen 2 8; AMX-notMen 2 8; AZM@15 18 13; AZM 0.5 2; CDR 0.5 2; CEC 1 4; CHL@30 21 20; CHL 4 8; CLI@2 19 15; CLI 0.25 1; CLR@15 21 16; CLR 0.25 1; CPD 0.5 2; CPR 2 8; CPT-notMen@30 26 -; CPT-notMen 0.5 -; CRO-men 0.5 2; CRO-notMen 1 4; CTX-men 0.5 2; CTX-notMen 1 4; CXM-oral 1 4; CXM-iv 0.5 2; DOR 1 -; DOX@30 28 24; DOX 0.25 1; ERY@15 21 15; ERY 0.25 1; ETP 1 4; FEP-men 0.5 2; FEP-notMen 1 4; IPM 0.125 1; LNZ@30 21 -; LNZ 2 -; LVX@5 17 13; LVX 2 8; MEM 0.25 1; MFX@5 18 14; MFX 1 4; OFX@5 16 12; OFX 2 8; OMC-lung@30 25 22; OMC-lung 0.125 0.5; OXA@1 20 -; PEN-men 0.064 0.12; PEN-notMen 2 8; PEN-oral 0.064 2; PHN-oral 0.064 2; QDA@15 19 15; QDA 1 4; RIF@5 19 16; RIF 1 4; SXT@1.25 19 15; SXT 0.5 4; TCY@30 28 24; TCY 1 4; TGC-iv@15 19 -; TGC-iv 0.064 -; VAN@30 17 -; VAN 1 -
    Viridans streptococci: AMP 0.25 8; AZM@15 18 13; AZM 0.5 2; CHL@30 21 17; CHL 4 16; CLI@2 19 15; CLI 0.25 1; CLR@15 21 16; CLR 0.25 1; CRO@30 27 24; CRO 1 4; CTX@30 28 25; CTX 1 4; CZT 8 32; DAL 0.25 -; DAP 1 -; DOR 1 -; ERY@15 21 15; ERY 0.25 1; ETP 1 -; FEP@30 24 21; FEP 1 4; LNZ@30 21 -; LNZ 2 -; LVX@5 17 13; LVX 2 8; MEM 0.5 -; OFX@5 16 12; OFX 2 8; ORI 0.25 -; PEN 0.125 4; QDA@15 19 15; QDA 1 4; TCY@30 23 18; TCY 2 8; TLV 0.064 -; TZD@2 18 -; TZD 0.25 -; VAN@30 17 -; VAN 1 -
    Enterobacterales: AMC@20 18 13; AMC 8 32; AMK@30 20 16; AMK 4 16; AMP@10 17 13; AMP 8 32; ATM@30 21 17; ATM 4 16; CAZ@30 21 17; CAZ 4 16; CDR@5 20 16; CDR 1 4; CEC@30 18 14; CEC 8 32; CFM@5 19 15; CFM 1 4; CFP@75 21 15; CFP 16 64; CHL@30 18 12; CHL 8 32; CIP@5 26 21; CIP 0.25 1; COL 0.001 4; CPD@10 21 17; CPD 2 8; CPR@30 18 14; CPR 8 32; CPT@30 23 19; CPT 0.5 2; CRO@30 23 19; CRO 1 4; CTT@30 16 12; CTT 16 64; CTX@30 26 22; CTX 1 4; CXM-iv@30 18 14; CXM-oral@30 23 14; CXM-iv 8 32; CXM-oral 4 32; CZA@30 21 20; CZA 8 16; CZO-uti@30 15 14; CZO@30 23 19; CZO-uti 16 32; CZO 2 8; CZT@30 22 18; CZT 2 8; DFX@5 22 18; DFX 0.25 1; DOR@10 23 19; DOR 1 4; DOX@30 14 10; DOX 4 16; ERV-iv@20 15 -; ERV-iv 0.5 -; ETP@10 22 18; ETP 0.5 2; FDC@30 16 8; FDC 4 16; FEP@30 25 18 sdd; FEP 2 16 sdd; FOX@30 18 14; FOX 8 32; GEN@10 18 14; GEN 2 8; IMR@10 25 20; IMR 1 4; IPM@10 23 19; IPM 1 4; KAN@30 18 13; KAN 16 64; LVX@5 21 16; LVX 0.5 2; MEM@10 23 19; MEM 1 4; MEV@20 18 14; MEV 4 16; MNO@30 16 12; MNO 4 16; NIT-uti@300 17 14; NIT-uti 32 128; NOR-uti@10 17 12; NOR-uti 4 16; OFX@5 16 12; OFX 2 8; OMC@30 18 15; OMC-lung@30 18 15; OMC 4 16; OMC-lung 4 16; PIP 8 32 sdd; PLB 0.001 4; PLZ@30 18 14; PLZ 2 8; SAM@10 15 11; SAM 8 32; SMX-uti@200 17 12; SMX-uti 256 512; SXT@1.25 16 10; SXT 2 4; TCC@75 20 14; TCC 16 128; TCY@30 15 11; TCY 4 16; TGC-iv@15 19 14; TGC-iv 2 8; TMP-uti@5 16 10; TMP-uti 8 16; TOB@10 17 12; TOB 2 8; TZP@100 25 20 sdd; TZP 8 32 sdd
    Candida albicans: ANI 0.25 1; CAS@5 17 14; CAS 0.25 1; FLU@25 17 13 sdd; FLU 2 8 sdd; MIF@10 22 19; MIF 0.25 1; RZF 0.25 -; VOR@1 17 14; VOR 0.125 1
    Candida parapsilosis: ANI 2 8; CAS@5 13 10; CAS 2 8; FLU@25 17 13 sdd; FLU 2 8 sdd; MIF@10 16 13; MIF 2 8; RZF 2 -; VOR@1 17 14; VOR 0.125 1
    Candida tropicalis: ANI 0.25 1; CAS@5 17 14; CAS 0.25 1; FLU@25 17 13 sdd; FLU 2 8 sdd; MIF@10 22 19; MIF 0.25 1; RZF 0.25 -; VOR@1 17 14; VOR 0.125 1
    Candida glabrata: ANI 0.125 0.5; CAS 0.125 0.5; FLU@25 50 14 sdd; FLU 0.001 64 sdd; MIF@10 30 27; MIF 0.064 0.25; RZF 0.5 -`,
};

export const BREAKPOINTS = Object.entries(TABLES).flatMap(([guideline, lines]) =>
  split(lines, '\n').flatMap((line) => {
    const [organism = '', items] = split(line, ':');
    const source = `${guideline}, as carried by the AMR package for R 3.0.0`;
    return split(items, ';').map((item): ReferenceRow<'breakpoints'> => {
      const [test = '', susceptible, resistant, sdd] = item.split(' ');
      const [drug = '', diskDose = null] = test.split('@');
      const [antimicrobial = '', limit = ''] = drug.split('-');
      return {
        guideline,
        organism,
        antimicrobial,
        method: diskDose ? 'DISK' : 'MIC',
        infection: LIMITS[limit] ?? null,
        diskDose,
        breakpointS: Number(susceptible),
        breakpointR: Number(resistant) || null,
        isSdd: sdd !== undefined,
        source,
      };
    });
  }),
);
