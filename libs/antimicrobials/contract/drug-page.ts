import { z } from 'zod';
import { REFERENCE_ROWS, doseRow } from '#formulary/contract';
import { id, query, text } from '#kernel';
import { doseLine, patientGroup } from '#pathways/contract';

const {
  contraindications: contraindication,
  harms: harm,
  interactions: interaction,
  levels: levelRange,
} = REFERENCE_ROWS;

export const drugPage = z.object({
  name: z.string(),
  /** Each dose that a live pathway gives, with the pathways that give it. */
  advised: z.array(
    z.object({
      line: doseLine,
      audience: z.array(patientGroup),
      pathways: z.array(z.object({ id, title: z.string() })),
    }),
  ),
  /** The dose table's rows that have a source. Null until the health service has signed them off for prescribers. */
  ranges: z.array(doseRow).nullable(),
  spectrum: z.array(
    z.object({
      organism: z.string(),
      usual: z.enum(['active', 'varies', 'unreliable', 'inactive']),
      local: z.object({ percent: z.number(), tested: z.int() }).nullable(),
    }),
  ),
  interactions: z.array(
    interaction
      .pick({ gravity: true, effect: true, action: true, source: true })
      .extend({ others: z.array(z.string()) }),
  ),
  contraindications: z.array(contraindication),
  harms: z.array(harm),
  levels: levelRange.nullable(),
});
export type DrugPage = z.infer<typeof drugPage>;

export const getDrugPage = query({
  path: '/api/antimicrobials/page',
  summary:
    "An antimicrobial's doses, spectrum, local susceptibility, interactions and monitoring, from the service's tables",
  access: 'signedIn',
  input: z.object({ name: text(100) }),
  output: drugPage,
});
