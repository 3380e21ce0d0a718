import { Dice, LONGEST_STAY_DAYS, fullBeds, staysBeginningOn, type Stay } from '#demo/domain';
import { DAY_MS } from '#kernel';
import { alertStory } from './stories/alerts.js';
import { appropriatenessStory, pharmacyStory, vteStory } from './stories/assessments.js';
import { careStory } from './stories/care.js';
import { chartStory, reporting } from './stories/chart.js';
import { consultationStory } from './stories/consultations.js';
import { chatStory } from './stories/chat.js';
import { figuresStory } from './stories/figures.js';
import { interventionStory } from './stories/intervention.js';
import { ipuStory } from './stories/ipu.js';
import { approvalStory, claimStory, reviewStory } from './stories/rounds.js';
import { outcomeStory } from './stories/outcomes.js';
import type { Scene, Story } from './stories/story.js';
import { wardCheckStory } from './stories/ward-checks.js';

const STORIES: Story[] = [chartStory, careStory, chatStory, figuresStory, interventionStory, ipuStory];
STORIES.push(consultationStory, alertStory, outcomeStory);
STORIES.push(approvalStory, reviewStory, appropriatenessStory, vteStory, pharmacyStory, wardCheckStory);
/** The full beds have only what the lists show. A scripted case is left for the visitor to find. */
const WARD_STORIES: Story[] = [chartStory, approvalStory, vteStory, pharmacyStory];
const CASE_STORIES = [...WARD_STORIES, claimStory];
const BED_STORIES = [...WARD_STORIES, reviewStory, interventionStory];
const FRESH_DAYS = 3;

export interface Cue {
  readonly stay: Stay;
  readonly scene: Scene;
}

/** Everything that has happened and will happen in the Demo hospital. It is the same on every run. */
export class Timeline {
  private readonly days = new Map<number, Cue[]>();
  private readonly inFullBeds: (day: number) => Stay[];

  constructor(
    private readonly opensMs: number,
    private readonly firstStartMs: number,
    private readonly admissionsPerDay: number,
    isFull: boolean,
  ) {
    this.inFullBeds = isFull ? fullBeds(firstStartMs, admissionsPerDay) : () => [];
  }

  /** The scenes after `fromMs` and up to `toMs`, in order of time. */
  between(fromMs: number, toMs: number): Cue[] {
    const cues = this.around(fromMs, toMs).filter(({ scene }) => scene.atMs > fromMs && scene.atMs <= toMs);
    return cues.sort((a, b) => a.scene.atMs - b.scene.atMs);
  }

  /** A small change to one inpatient, so that an open list is seen to move. */
  pulse(atMs: number): Cue[] {
    const stays = this.around(atMs, atMs).map(({ stay }) => stay);
    const inpatients = stays.filter(({ admittedMs, leavesMs }) => admittedMs < atMs && atMs < leavesMs);
    if (inpatients.length === 0) return [];
    const dice = new Dice(Math.floor(atMs / 1000) | 0);
    const stay = dice.pick(inpatients);
    const entry = stay.illness && atMs >= stay.review.atMs ? stay.review.entry : stay.entry;
    const weightKg = (entry.measures.weightKg ?? 70) + dice.between(-2, 2) / 2;
    return [{ stay, scene: reporting(`pulse-${atMs}`, atMs, { ...entry, measures: { ...entry.measures, weightKg } }) }];
  }

  private around(fromMs: number, toMs: number): Cue[] {
    const first = Math.floor(Math.max(fromMs - LONGEST_STAY_DAYS * DAY_MS, this.opensMs) / DAY_MS);
    for (const day of this.days.keys()) if (day < first) this.days.delete(day);
    const count = Math.max(0, Math.floor(toMs / DAY_MS) - first + 1);
    return Array.from({ length: count }, (_, offset) => this.cuesOf(first + offset)).flat();
  }

  private cuesOf(day: number): Cue[] {
    const { opensMs, firstStartMs } = this;
    const tell = (stay: Stay, stories: Story[], fresh = false) =>
      stay.admittedMs > opensMs
        ? stories.flatMap((story) => story(stay, fresh, firstStartMs)).map((scene) => ({ stay, scene }))
        : [];
    const isFresh = ({ admittedMs }: Stay) =>
      admittedMs < firstStartMs && admittedMs > firstStartMs - FRESH_DAYS * DAY_MS;
    const cues = this.days.get(day) ?? [
      ...staysBeginningOn(day, this.admissionsPerDay).flatMap((stay) => tell(stay, STORIES, isFresh(stay))),
      ...this.inFullBeds(day).flatMap((stay) => tell(stay, stay.script ? CASE_STORIES : BED_STORIES)),
    ];
    this.days.set(day, cues);
    return cues;
  }
}
