import { z } from 'zod';
import { keysOf } from '#kernel';
import { cell } from './cells.js';
import { BODY_SITES } from './microbiology.js';

/** What an order is for. Doses and advice are keyed on its name. */
export const syndrome = z.object({
  name: cell.name('Name', 100),
  aliases: cell.list('Words for it', 'As prescribers write them in an indication'),
  bodySite: cell.optionalChoice('Site', keysOf(BODY_SITES)),
  kind: cell.optionalChoice(
    'Kind',
    ['infection', 'grave', 'unsourced', 'prophylaxis', 'notInfection'],
    'A grave infection gets no advice to step down. An unsourced one, such as sepsis, takes the site of another',
  ),
  usualDays: cell.number('Longest usual course', 1, 365, 'In days. Blank where no limit is safe'),
  narrower: cell.list('Narrower injections', 'Those that suit it, best first'),
  oral: cell.list('Oral drugs', 'Those that suit it, best first. Blank where it is not switched'),
  combinations: cell.list('Intended pairs', 'That are not duplicate cover: ampicillin + ceftriaxone'),
  source: cell.text('Sources', 500),
});
