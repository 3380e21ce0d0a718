import type { DrugClass, TrafficLight } from '#formulary/contract';
import type { Drug, DrugKnowledge } from '../drug.js';
import { ANTIMICROBIALS, PARTNERS } from './antimicrobials.js';
import { ANTITHROMBOTICS } from './antithrombotics.js';
import { OPIOIDS } from './opioids.js';

const listed = (items: string | undefined, separator: string) =>
  items?.split(separator).map((item) => item.trim()) ?? [];

/** A line reads `name = ingredient + ingredient: alias, alias`. Ingredients and aliases may be left out. */
function readLines(lines: string, drugClass: DrugClass, watched: boolean, trafficLight: TrafficLight | null): Drug[] {
  return listed(lines.trim(), '\n').map((line) => {
    const [identity, aliases] = line.split(':');
    const [name = '', ingredients] = listed(identity, '=');
    return {
      name,
      drugClass,
      watched,
      trafficLight,
      ingredients: listed(ingredients, '+'),
      aliases: listed(aliases, ','),
    };
  });
}

/** Model-written and unverified. The traffic lights and watched drugs are a starting point, not a standard. */
export const STARTER_DRUGS: DrugKnowledge = {
  partners: PARTNERS,
  drugs: [
    ...readLines(ANTIMICROBIALS.green, 'antimicrobial', false, 'green'),
    ...readLines(ANTIMICROBIALS.yellow, 'antimicrobial', true, 'yellow'),
    ...readLines(ANTIMICROBIALS.red, 'antimicrobial', true, 'red'),
    ...readLines(ANTITHROMBOTICS.watched, 'antithrombotic', true, null),
    ...readLines(ANTITHROMBOTICS.other, 'antithrombotic', false, null),
    ...readLines(OPIOIDS.watched, 'opioid', true, null),
    ...readLines(OPIOIDS.other, 'opioid', false, null),
  ],
};
