import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { chartedCourse } from '#vancomycin/domain';
import { at } from '../test/course.js';

const time = (hours, hasTime = true) => ({ at: at(hours), hasTime });
const given = (hours, dose, unit, route = 'IV', more = {}) => ({
  drugText: 'Vancomycin HCl',
  dose,
  unit,
  route,
  given: time(hours),
  ...more,
});
const level = (hours, value, comparator = null) => ({
  test: 'vancomycin',
  value,
  comparator,
  written: `${comparator}${value}`,
  taken: time(hours),
});

it('takes intravenous doses and plain levels, and names what it leaves out', () => {
  const administrations = [
    given(0, '1.5', 'g', 'IV', { infusionMinutes: 90 }),
    given(12, '1,000', 'mg'),
    given(13, '125', 'mg', 'PO'),
    given(14, '1', 'g', 'IV', { drugText: 'Meropenem' }),
    given(24, '200', 'mL'),
    given(25, '1', 'g', null),
  ];
  const results = [level(23, 14), level(30, 2, '<')];
  const charted = chartedCourse({ administrations, results }, STARTER_KNOWLEDGE.matcher, at(48));
  expect(charted).toMatchObject({
    doses: [
      { mg: 1500, infusionH: 1.5 },
      { mg: 1000, infusionH: 2 },
    ],
    levels: [{ at: at(23), mgL: 14 }],
  });
  expect(charted.leftOut.map((each) => each.at)).toEqual([24, 25, 30].map(at));
});
