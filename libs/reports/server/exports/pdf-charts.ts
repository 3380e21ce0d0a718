import { formatNumber } from '#kernel';
import type { PdfBlock } from '#platform/pdf';
import type { Section } from '#reports/contract';
import { extentOf, formatValue, leadingMeasure, seriesOf } from '#reports/domain';

/** Okabe and Ito's, as on screen. */
const COLOURS = ['#0072b2', '#009e73', '#d55e00', '#cc79a7', '#e69f00', '#56b4e9'];
const GREY = '#535e6c';
const ROW_PT = 13;

export function barsOf(section: Section): PdfBlock {
  const index = leadingMeasure(section);
  const measure = section.measures[index];
  const bars = section.groups.slice(0, 15).flatMap(({ labels, figures }) => {
    const figure = figures[index];
    return figure && measure
      ? { label: labels.join(': '), value: figure.value ?? 0, text: formatValue(figure, measure) }
      : [];
  });
  const [least, most] = extentOf(bars.map(({ value }) => value));
  return {
    heightPt: (bars.length + 1) * ROW_PT,
    draw(pen, { left, top, width }) {
      const start = left + 190;
      const x = (value: number) => start + ((value - least) / (most - least)) * (width - 240);
      pen.write(measure?.label ?? '', start, top, { colour: GREY });
      for (const [row, { label, value, text }] of bars.entries()) {
        const [y, from, to] = [top + (row + 1) * ROW_PT, x(Math.min(0, value)), x(Math.max(0, value))];
        pen.write(label, left, y, { width: 185 });
        pen.pdf.rect(from, y - 1, to - from, ROW_PT - 4).fill(COLOURS[0]);
        pen.write(text, to + 4, y);
      }
    },
  };
}

export function lineOf(section: Section): PdfBlock {
  const { steps, series } = seriesOf(section);
  const { limits, measures } = section;
  const values = series.flatMap(({ points }) => points.map(({ figure }) => figure.value ?? 0));
  const [lowest, highest] = extentOf([...values, limits?.lower, limits?.upper]);
  const round = 10 ** Math.floor(Math.log10(highest - lowest)) / 5;
  const [least, most] = [Math.floor(lowest / round) * round, Math.ceil(highest / round) * round];
  return {
    heightPt: 170,
    draw({ pdf, write }, { left, top, width }) {
      const [start, ceiling, floor] = [left + 36, top + 26, top + 150];
      const x = (step: number) => start + ((step + 0.5) / steps.length) * (width - 36);
      const y = (value: number) => floor - ((value - least) / (most - least)) * (floor - ceiling);
      const rule = (value: number, colour: string) =>
        pdf
          .moveTo(start, y(value))
          .lineTo(left + width, y(value))
          .lineWidth(0.5)
          .stroke(colour);

      for (const value of [least, (least + most) / 2, most]) {
        rule(value, '#d3d9df');
        write(formatNumber(value, 2), left, y(value) - 3, { colour: GREY });
      }
      pdf.dash(3, { space: 2 });
      for (const value of limits ? [limits.lower, limits.centre, limits.upper] : []) rule(value, GREY);
      pdf.undash();
      for (const [step, label] of steps.entries()) {
        if (step % Math.ceil(steps.length / 5) === 0) write(label, x(step) - 10, floor + 5, { colour: GREY });
      }
      for (const [index, { name, points }] of series.entries()) {
        const colour = COLOURS[index] ?? GREY;
        const unit = measures[0]?.unit && !name.includes(measures[0].unit) ? ` (${measures[0].unit})` : '';
        write(name + unit, start + (index % 3) * 150, top + Math.floor(index / 3) * 10, {
          colour,
          width: series.length > 1 ? 145 : 400,
        });
        for (const [step, { figure, group }] of points.entries()) {
          if (figure.value === null) continue;
          const previous = points[step - 1]?.figure.value ?? null;
          if (previous !== null)
            pdf
              .moveTo(x(step - 1), y(previous))
              .lineTo(x(step), y(figure.value))
              .lineWidth(1)
              .stroke(colour);
          pdf.circle(x(step), y(figure.value), group.signal ? 3.5 : 1.5).fill(group.signal ? COLOURS[2] : colour);
        }
      }
    },
  };
}
