import { z } from 'zod';
import { cell } from './cells.js';

/** What an order is for. Doses and advice are keyed on its name. */
export const syndrome = z.object({
  name: cell.name('Name', 100),
  aliases: cell.list('Words for it', 'As prescribers write them in an indication'),
  source: cell.text('Sources', 500),
});
