import { calculatorSettingsEvents } from '#calculators/contract';
import type { CalculatorSettings, CalculatorSettingsEvent, RewsChart } from '#calculators/contract';
import { Refusal, stream } from '#kernel';
import type { Content } from './calculator.js';

export const NO_CALCULATOR_SETTINGS: CalculatorSettings = { signOffs: [], rewsChart: null };

/** A health service has one. */
export const calculatorSettingsStream = stream({
  kind: 'calculator-settings',
  noun: 'calculator settings',
  events: calculatorSettingsEvents,
  beginsWith: 'CalculatorSettingsBegun',
  begin: () => NO_CALCULATOR_SETTINGS,
  evolve(settings, { type, data, actor: by, recordedAt: at }): CalculatorSettings {
    if (type === 'RewsChartEntered') return { ...settings, rewsChart: data };
    const others = settings.signOffs.filter(({ name }) => name !== data.name);
    return { ...settings, signOffs: type === 'CalculatorSignedOff' ? [...others, { ...data, by, at }] : others };
  },
  describe({ type, data }) {
    switch (type) {
      case 'CalculatorSettingsBegun':
        return 'began the calculator settings';
      case 'CalculatorSignedOff':
        return `signed off ${data.name}`;
      case 'CalculatorSignOffWithdrawn':
        return `withdrew the sign-off of ${data.name}`;
      case 'RewsChartEntered':
        return `entered the REWS chart ${data.name}`;
    }
  },
});

/** A sign-off holds only for the revision that was read. */
export const signOffOf = ({ signOffs }: CalculatorSettings, { name, revision }: Content) =>
  signOffs.find((signOff) => signOff.name === name && signOff.revision === revision);

export const isUsable = (settings: CalculatorSettings, content: Content) =>
  content.revision === undefined || signOffOf(settings, content) !== undefined;

export function requireSignOff(settings: CalculatorSettings, content: Content): void {
  if (isUsable(settings, content)) return;
  const message = `"${content.title}" is a draft until a publisher of your health service signs it off. Use your usual reference.`;
  throw new Refusal('NOT_SIGNED_OFF', message, 409);
}

export function setSignOff(
  settings: CalculatorSettings,
  content: Content,
  signedOff: boolean,
): CalculatorSettingsEvent[] {
  const { name, revision } = content;
  if (revision === undefined || isUsable(settings, content) === signedOff) return [];
  return [
    signedOff
      ? { type: 'CalculatorSignedOff', data: { name, revision } }
      : { type: 'CalculatorSignOffWithdrawn', data: { name } },
  ];
}

export const enterRewsChart = (chart: RewsChart): CalculatorSettingsEvent[] => [
  { type: 'RewsChartEntered', data: chart },
];
