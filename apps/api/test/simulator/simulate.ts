import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { instantAt } from '#kernel';
import { endOf, isActive, startOf } from '#patients/domain';
import { tell } from './telling.js';
import { trueAnswers, trueHospital } from './truth.js';

const drugIn = ({ drugText }) => STARTER_KNOWLEDGE.matcher.match(drugText, null).drugs[0].name;
const mgIn = ({ dose, unit }) => Number(dose) * (unit === 'g' ? 1000 : 1);

/** Tells a seeded hospital to the product, and gives what the product then shows beside what is true. */
export async function simulate(seed, startMs, open) {
  const world = trueHospital(seed, startMs);
  const { timeZone, nowMs, patients } = world;
  const { arrivals, hasAllergies } = tell(world);
  const product = await open(timeZone);

  for (const { atMs, door, kind, text, action, number, input } of arrivals) {
    await product.at(atMs);
    if (kind) await product.upload(kind, text);
    else if (door !== 'hand') await product[door](text);
    else if (action !== 'cease') await product.hand(action, number, input);
    else {
      // A person ceases what the screen shows.
      const { orders } = await product.chart(number);
      const isMeant = (order) =>
        drugIn(order) === input.drug && mgIn(order) === input.mg && isActive(order, instantAt(atMs), timeZone);
      for (const { orderKey } of orders.filter(isMeant)) await product.hand(action, number, { orderKey });
    }
  }
  await product.at(nowMs);

  const day = (at) => world.dayOf(Date.parse(at));
  const truth = trueAnswers(world);
  const charts = [];
  for (const [index, person] of patients.entries()) {
    const { patient, stays, orders, administrations, dosesNotGiven, results } = await product.chart(person.number);
    // An end that has only a day is the midnight after it.
    const endDay = (order) =>
      isActive(order, instantAt(nowMs), timeZone) ? 'now' : world.dayOf(Date.parse(endOf(order, timeZone)) - 1);
    charts.push({
      number: person.number,
      ward: patient.placement?.ward ?? null,
      // No history file tells of allergies.
      allergies: hasAllergies(person)
        ? patient.allergies?.map(({ substance }) => substance)
        : truth.charts[index].allergies,
      stays: stays.map((stay) => `${day(startOf(stay))} to ${stay.discharged ? day(stay.discharged.at) : 'now'}`),
      orders: orders
        .map((order) => `${drugIn(order)} ${mgIn(order)} ${order.start && day(order.start.at)} to ${endDay(order)}`)
        .sort(),
      given: administrations.map((dose) => `${drugIn(dose)} ${mgIn(dose)} ${day(dose.given.at)}`).sort(),
      notGiven: dosesNotGiven.map((dose) => `${drugIn(dose)} ${day(dose.given.at)}`).sort(),
      results: results.map(({ test, value, taken }) => `${test} ${value} ${day(taken.at)}`).sort(),
    });
  }
  const list = (await product.list()).map((row) => ({ ...row, drugs: row.drugs.toSorted() }));
  const { admissions, deaths, bedDays, daysOfTherapy, ddd } = await product.totals();
  const shown = {
    charts,
    list: list.sort((a, b) => a.number.localeCompare(b.number)),
    totals: { admissions, deaths, bedDays, daysOfTherapy, ddd: Number(ddd.toFixed(3)) },
  };
  return { shown, truth };
}
