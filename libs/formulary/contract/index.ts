import { z } from 'zod';

export const drugClass = z.enum(['antimicrobial', 'antithrombotic', 'opioid']);
export type DrugClass = z.infer<typeof drugClass>;

/** Green is unrestricted, yellow is allowed for listed indications, red needs approval. They are local policy. */
export const trafficLight = z.enum(['green', 'yellow', 'red']);
export type TrafficLight = z.infer<typeof trafficLight>;
