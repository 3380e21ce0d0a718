import type { OrderRow } from '../charts/index.js';
import type { Row } from '../engine/row.js';

export type TherapyDay = Row & Pick<OrderRow, 'drug' | 'indication' | 'prescriber'>;
